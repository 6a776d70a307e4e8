"""The Duel's thirty trees. They are all alike from behind, and an empty one has two backs."""

from functools import partial

from companion.base.language import _
from companion.kit import marks
from companion.kit.geometry import Box
from companion.kit.mixing import mixed
from companion.kit.pen import INK, Pen, Style
from companion.kit.printout import ROOM, Printout
from companion.kit.sizes import STAND_DEPTH, STAND_FACE, STAND_WIDTH, STICKER
from companion.kit.tent import Tent
from companion.rules.pieces import SEATS, TREES, Seat, kind_of, marked_seat

STAND = Tent(STAND_WIDTH, STAND_FACE, STAND_DEPTH)
COLUMNS, ROWS = 5, 2
# A full dot and a hollow one, so that the colour is not all there is to see.
DOTS: dict[Seat, Style] = {"a": Style("#ee6c2a", "#ee6c2a", 1), "b": Style(None, "#2f8fd0", 1)}


def add_trees(printout: Printout) -> None:
    strips = Box.around(ROOM.middle, COLUMNS * STAND.width, ROWS * STAND.length).cells(
        COLUMNS, ROWS
    )
    sets = (mixed([tree for tree in TREES if marked_seat(tree) == seat]) for seat in SEATS)
    trees = [tree for pair in zip(*sets, strict=True) for tree in pair]
    advice = _(
        "Cut out each strip, fold it away from you on the dashed lines, and glue the striped tab"
        " inside the foot. A full orange dot marks Fox’s set, and a blue ring Hedgehog’s."
    )
    for first in range(0, len(trees), len(strips)):
        with printout.page(_("Trees for the Duel"), advice) as pen:
            for strip, tree in zip(strips, trees[first:], strict=False):
                front = partial(draw_tree, kind=kind_of(tree))
                STAND.draw(pen, strip, front, draw_tree, partial(draw_foot, seat=marked_seat(tree)))
            marks.cut(pen, strips)


def draw_tree(pen: Pen, kind: str = "empty") -> None:
    pen.picture("stand-tree", (0, 0), STAND.face - 2)
    if kind != "empty":
        pen.circle((0, -3.2), 25.5, Style("#fffdf6", INK, 0.5))
        pen.picture(kind, (0, -3.2), 20.5)


def draw_foot(pen: Pen, seat: Seat) -> None:
    """It shows whenever a tree is lifted, so it says nothing of the kind."""
    marks.sticker(pen, (0, 0))
    pen.circle(((STICKER + STAND.width) / 4 - 0.8, STAND.depth / 2 - 4), 3.6, DOTS[seat])
