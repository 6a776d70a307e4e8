"""How the lights and the buzzer are set, beyond what the wiring file says."""

from msgspec import Struct


class LightSettings(Struct, frozen=True):
    pass
