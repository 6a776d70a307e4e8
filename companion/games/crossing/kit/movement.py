"""The Movement board, in two strips. Its spaces lie over the Rail's readers."""

from math import ceil

from companion.base.language import _
from companion.printing import marks, sizes
from companion.printing.geometry import Box
from companion.printing.pen import INK, SUN, WHITE, WOOD, Pen, Style, Type
from companion.printing.printout import ROOM, Printout

BOARD = Box(0, 0, sizes.RAIL_LENGTH, sizes.RAIL_WIDTH)
PLAY = 1.5  # around a card in its space

_PLANK = "#fcefd6"


def add_movement_board(printout: Printout) -> None:
    seam = sizes.RAIL_END + ceil(sizes.SPACES / 2) * sizes.RAIL_PITCH
    halves = (BOARD._replace(width=seam), BOARD._replace(left=seam, width=BOARD.width - seam))
    advice = _(
        "Cut out both strips, and tape them from behind into one long row. Punch the yellow dots"
        " only if a Rail will lie underneath."
    )
    with printout.page(_("Movement board"), advice) as pen:
        strips = [  # they run down the page
            Box(ROOM.middle[0] - number * BOARD.height, 8, BOARD.height, half.width)
            for number, half in enumerate(halves)
        ]
        for strip, half in zip(strips, halves, strict=True):
            with pen.at((strip.right, strip.top - half.left), turn=90), pen.inside(half):
                _board(pen)
        marks.cut(pen, strips)


def _board(pen: Pen) -> None:
    pen.box(BOARD.grown(-2), Style(_PLANK, WOOD, 1.2), corner=7)
    _arrow(pen)
    for space in range(sizes.SPACES):
        x, y = sizes.RAIL_END + (space + 0.5) * sizes.RAIL_PITCH, sizes.RAIL_CARD_LINE
        card = Box.around((x, y), sizes.CARD_WIDTH, sizes.CARD_HEIGHT)
        pen.box(card.grown(PLAY), Style(WHITE, "#ad733f", 0.6), corner=4)
        pen.text(str(space + 1), (x, y + 5), Type(44, "B", WOOD, "middle"))
        marks.hole(pen, (x, sizes.RAIL_LED_LINE))
        pen.picture(("leaves", "mushroom", "daisy")[space % 3], (x, y + 21), 10)


def _arrow(pen: Pen) -> None:
    """One long arrow, with paw prints on it, for the order in which cards are turned up."""
    y, tail, tip = sizes.RAIL_LED_LINE, 20, BOARD.right - 6
    upper = [(tail, -4.8), (tip - 13, -4.8), (tip - 13, -7.6), (tip, 0)]
    outline = [*upper, *((x, -off) for x, off in reversed(upper[:-1]))]
    pen.polygon([(x, y + off) for x, off in outline], Style(SUN, INK, 0.6))
    pen.picture("rank-agile", (11.5, y + 1), 15)
    for space in range(1, sizes.SPACES):
        for step in (-1, 1):
            x = sizes.RAIL_END + space * sizes.RAIL_PITCH + 8 * step
            pen.picture("paw", (x, y + 1.2 * step), 5.5, turn=90)
