"""Lights and sounds, as functions of the public view and the time. See docs/reference/lights.md."""
