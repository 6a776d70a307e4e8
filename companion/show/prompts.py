"""The ring at rest: what the table is waiting for.

A child learns three things. A wide, bright light is the one that counts, and a small, dim one
is another choice. A ring of green asks for Go. Pips are things to count.
"""

from companion.model.lights import Colour, Leds, PromptPainter
from companion.model.view import View
from companion.show import lid, ring
from companion.show.colours import (
    GO,
    GOLD,
    LEAF,
    NIGHT,
    PICTURES,
    STAR,
    dim,
)

WIDE = 1 / 6
OFFERED = 0.4
BETWEEN_PICTURES = ring.evenly(4, start=1 / 8)


def point(leds: Leds, picture: str, chosen: bool = True) -> None:
    colour = PICTURES[picture]
    ring.arc(leds, lid.PLACES[picture], WIDE * chosen, colour if chosen else dim(colour, OFFERED))


def count(leds: Leds, number: int, colour: Colour) -> None:
    """Pips clockwise from the top, with a gap after each as far as the ring has room."""
    gap = 2 if 2 * number <= len(leds) else 1
    for index in range(0, min(number * gap, len(leds)), gap):
        leds[index] = colour


def _wake(leds: Leds, view: View) -> None:
    ring.fill(leds, dim(GO, 0.45))


def _show_pieces(leds: Leds, view: View) -> None:
    """Two cupped hands."""
    for place in (1 / 4, 3 / 4):
        ring.arc(leds, place, 1 / 4, STAR)


def _paused(leds: Leds, view: View) -> None:
    ring.fill(leds, NIGHT)


def _well_played(leds: Leds, view: View) -> None:
    """A smile."""
    ring.arc(leds, 1 / 2, 1 / 3, GOLD)
    ring.pips(leds, (1 / 8, 7 / 8), GOLD)


def _idle(leds: Leds, view: View) -> None:
    ring.pips(leds, ring.evenly(3), dim(LEAF, 0.6))


LOOKS: dict[str, PromptPainter] = {
    "idle": _idle,
    "wake": _wake,
    "show_pieces": _show_pieces,
    "paused": _paused,
    "well_played": _well_played,
}
