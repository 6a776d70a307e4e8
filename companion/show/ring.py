"""Shapes on a ring of any length. Places and widths are in turns of the circle."""

from collections.abc import Iterable
from math import ceil, floor

from companion.model.lights import Colour, Leds
from companion.show.colours import mix

_NUDGE = 1e-6  # so that rounding never decides an LED that lies exactly on a border


def fill(leds: Leds, colour: Colour) -> None:
    leds[:] = [colour] * len(leds)


def nearest(leds: Leds, place: float) -> int:
    return floor(place * len(leds) + 0.5 + _NUDGE) % len(leds)


def arc(leds: Leds, place: float, width: float, colour: Colour) -> None:
    """A crisp arc around a place, of one LED at least. With no width, a pip."""
    count = len(leds)
    if count:
        leds[nearest(leds, place)] = colour
        first = ceil((place - width / 2) * count - _NUDGE)
        for index in range(first, floor((place + width / 2) * count + _NUDGE) + 1):
            leds[index % count] = colour


def pips(leds: Leds, places: Iterable[float], colour: Colour) -> None:
    for place in places:
        arc(leds, place, 0, colour)


def evenly(count: int, start: float = 0.0) -> list[float]:
    return [start + step / count for step in range(count)]


def glow(leds: Leds, place: float, width: float, colour: Colour) -> None:
    """An arc with soft ends, which glides smoothly from LED to LED."""
    count = len(leds)
    centre, reach = place * count, width * count / 2 + 1
    if count:
        for index in range(ceil(centre - reach), floor(centre + reach) + 1):
            leds[index % count] = mix(leds[index % count], colour, reach - abs(index - centre))


def pair(leds: Leds, place: float, apart: float, width: float, colour: Colour) -> None:
    """Two glows, one each side of a place."""
    glow(leds, place - apart, width, colour)
    glow(leds, place + apart, width, colour)


def sweep(leds: Leds, start: float, length: float, colour: Colour) -> None:
    """A glow that reaches clockwise from `start`, or the other way if the length is negative."""
    glow(leds, start + length / 2, abs(length), colour)


def comet(leds: Leds, head: float, tail: float, colour: Colour) -> None:
    """A bright head whose tail fades over `tail` turns behind it; negative if it flies back."""
    count = len(leds)
    if count:
        for step in range(1, ceil(abs(tail) * count)):
            index = nearest(leds, head - (step if tail > 0 else -step) / count)
            leds[index] = mix(leds[index], colour, 0.8 * (1 - step / (abs(tail) * count)))
        glow(leds, head, 1 / count, colour)
