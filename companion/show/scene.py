"""Helpers for writing a scene: a motion and a tune that answer one event."""

from collections.abc import Callable
from math import pi, sin

from companion.model.lights import Colour, Frame, Leds, Painter, Scene, SceneInput
from companion.show.colours import mix

PULSE, URGENT_PULSE = 2 / 3, 5 / 3  # a second, of a light that calls for attention


def scene(
    seconds: float,
    notes: str | Callable[[SceneInput], str],
    changes: tuple[str, ...] = (),
    keeps_ring: bool = False,
    finale: bool = False,
) -> Callable[[Painter], Scene]:
    return lambda paint: Scene(paint, seconds, notes, changes, keeps_ring, finale)


def part(t: float, start: float, end: float) -> float:
    """Runs from 0 to 1 while t runs from `start` to `end`."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def ease(t: float) -> float:
    """Starts fast and lands softly."""
    return 1 - (1 - t) ** 2


def hump(t: float) -> float:
    """From 0 up to 1 and back."""
    return sin(pi * t)


def tint(leds: Leds, colour: Colour, share: float) -> None:
    tinted = {old: mix(old, colour, share) for old in set(leds)}
    leds[:] = [tinted[old] for old in leds]


def light_space(stage: SceneInput, frame: Frame, colour: Colour, share: float = 1.0) -> None:
    """Lights the slot where the event happened, if it has one."""
    space, leds = stage.event.space, frame["slots"]
    if space and space <= len(leds):
        leds[space - 1] = mix(leds[space - 1], colour, share)
