"""The page where grown-ups set up the lights, and make them brighter, quieter or calmer."""

from web.lights.routes import lights_blueprint

__all__ = ["lights_blueprint"]
