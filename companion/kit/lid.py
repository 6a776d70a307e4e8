"""The stump's lid, with its pictures around the ring, and the labels of the three buttons."""

from math import sin, tau

from companion.base.language import N_, _
from companion.model.pieces import SEATS
from companion.printing import marks, sizes
from companion.printing.geometry import Box, Point, on_circle
from companion.printing.pen import FADED_INK, INK, WHITE, WOOD, Pen, Style, Type
from companion.printing.printout import ROOM, Printout
from companion.show.lid import PLACES

BUTTONS = {"undo": N_("Undo"), "choose": N_("Choose"), "go": N_("Go")}  # from the left

_WOOD_WASH = "#fdf0d5"
_BARK = 3.0


def picture_on_lid(place: str) -> str:
    return f"seat-{place}" if place in SEATS else place


def add_lid(printout: Printout) -> None:
    advice = _(
        "Print this on thin paper, which lets the light through, or punch the yellow dots. The"
        " ring’s first LED lies under the lake. For a second stump, print it twice."
    )
    with printout.page(_("The stump’s lid"), advice) as pen:
        with pen.at((ROOM.middle[0], 12 + sizes.LID / 2)):
            _lid(pen)
        cells = Box(38, 150, ROOM.width - 76, sizes.BUTTON_LABEL).cells(len(BUTTONS), 1)
        for cell, (button, name) in zip(cells, BUTTONS.items(), strict=True):
            pen.picture(button, cell.middle, sizes.BUTTON_LABEL - 1)
            pen.circle(cell.middle, sizes.BUTTON_LABEL, marks.CUT)
            pen.text(_(name), (cell.middle[0], cell.bottom + 6), Type(10, "I", FADED_INK, "middle"))


def _lid(pen: Pen) -> None:
    radius = sizes.LID / 2
    pen.circle((0, 0), sizes.LID, Style("#c08a55"))
    pen.polygon(_growth_ring(radius - _BARK, 0.5, 23), Style(_WOOD_WASH, INK, 0.5))
    for ring, waves in ((radius - 8, 5), (radius - 14, 7), (radius - 20, 4), (23, 5), (19, 3)):
        pen.polygon(_growth_ring(ring, 0.6, waves), Style(stroke="#ecd0a0", width=0.5))
    band = (sizes.RING_OUTER - sizes.RING_INNER) / 2
    pen.circle((0, 0), sizes.RING_LED_CIRCLE, Style(stroke=WOOD, width=band + 1))
    pen.circle((0, 0), sizes.RING_LED_CIRCLE, Style(stroke=WHITE, width=band))
    for led in range(sizes.RING_LEDS):
        marks.hole(pen, on_circle(sizes.RING_LED_CIRCLE / 2, led / sizes.RING_LEDS))
    between = (sizes.RING_OUTER / 2 + radius - _BARK) / 2
    for place, turns in PLACES.items():
        pen.picture(picture_on_lid(place), on_circle(between, turns), 19)
    pen.picture("card-back", (5.5, 0), 17, turn=14)
    pen.picture("tree-back", (-4.5, 0), 21)
    pen.circle((0, 0), sizes.LID, marks.CUT)


def _growth_ring(radius: float, wobble: float, waves: int) -> list[Point]:
    turns = (step / 180 for step in range(180))
    return [on_circle(radius + wobble * sin(tau * waves * t + waves), t) for t in turns]
