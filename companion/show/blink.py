"""The blink code for a mistake in the wiring file: three amber blinks, and a pause."""

from companion.model.inputs import WIRING
from companion.model.lights import Colour, Leds
from companion.model.view import View
from companion.show import ring

AMBER: Colour = (255, 150, 0)
BEAT_SECONDS = 0.4
BEATS = (True, False) * 3 + (False,) * 4


def is_due(view: View | None) -> bool:
    """Never in play, where the ring has more to say."""
    if view is None or view.prompt.kind not in ("idle", "wake"):
        return False
    return any(fault.part == WIRING for fault in view.faults)


def paint(leds: Leds, now: float) -> None:
    if BEATS[int(now / BEAT_SECONDS) % len(BEATS)]:
        ring.fill(leds, AMBER)


def next_beat(now: float) -> float:
    return (int(now / BEAT_SECONDS) + 1) * BEAT_SECONDS + 0.001
