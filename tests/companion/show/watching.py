"""Sits before the lights and the buzzer, as Device drives them, and notes what they do."""

from dataclasses import dataclass

from companion.games import GAMES
from companion.model.lights import Zones
from companion.show.show import Show

ALL_LIGHTS = Zones(forest=64, forest_columns=8, sunset=24, stump=16, slots=7)
RING_ONLY = Zones(forest=0, forest_columns=0, sunset=0, stump=12, slots=0)


@dataclass
class Moment:
    time: float
    frame: dict
    tone: float | None


def film(show, start, until=None):
    """Every frame and tone that the show asks for, until it is still or the time is up."""
    moments, now = [], start
    while now is not None and (until is None or now < until):
        assert now < start + 12, "the show never comes to rest"
        moments.append(Moment(now, show.frame(now), show.tone(now)))
        now = show.next_change(now)
    return moments


def answering(before, after, zones=ALL_LIGHTS):
    """A show that has long been still, and gets `after` at time 0."""
    show = Show(zones, GAMES)
    show.update(before, -100.0)
    show.update(after, 0.0)
    return show


def still(view, zones=ALL_LIGHTS):
    return answering(None, view, zones).frame(100.0)


def melody(moments):
    tones = [moment.tone for moment in moments]
    return tuple(
        now for last, now in zip([None, *tones], tones, strict=False) if now != last and now
    )


def grey(colour):
    """What is left of a colour for an eye that sees no hue, from 0 to 255."""
    red, green, blue = ((level / 255) ** 2.2 for level in colour)
    return round(255 * (0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / 2.2))


def brightest(leds):
    top = max(map(grey, leds))
    return [index for index, colour in enumerate(leds) if grey(colour) == top]


def lit(leds):
    return [index for index, colour in enumerate(leds) if any(colour)]
