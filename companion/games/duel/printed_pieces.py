"""The Duel's thirty trees. They are all alike from behind, and an empty one has two backs."""

from functools import partial

from companion.base.language import _
from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN, TREES, marked_seat
from companion.model.pieces import SEATS, Seat, kind_of
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.marks import Tent
from companion.printing.mixing import mixed
from companion.printing.pen import INK, WOOD, Pen, Style
from companion.printing.printout import ROOM, Printout
from companion.printing.sizes import STAND_DEPTH, STAND_FACE, STAND_WIDTH, STICKER, TOKEN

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


GRANDMAS = 2 * TOKENS_TO_WIN - 1
_PLACE = Style(stroke=WOOD, width=0.6, dash=(1.5, 1.5))


def add_duel_figures(printout: Printout) -> None:
    advice = _(
        "Whoever wins a round takes a Grandma. Each player may have a mat, for the baskets and"
        " the Grandmas."
    )
    with printout.page(_("Grandmas and mats"), advice) as pen:
        for cell in Box(20, 4, ROOM.width - 40, TOKEN + 6).cells(GRANDMAS, 1):
            pen.circle(cell.middle, TOKEN, marks.CUT)
            pen.picture("grandma", cell.middle, TOKEN - 1)
        mats = Box(4, 58, ROOM.width - 8, 170).cells(1, len(SEATS))
        for mat, seat in zip(mats, SEATS, strict=True):
            _mat(pen, mat, seat)
        marks.cut(pen, mats)


def _mat(pen: Pen, mat: Box, seat: str) -> None:
    pen.box(mat.grown(-2.5), Style(stroke=WOOD, width=1.2), corner=7)
    pen.picture(f"figure-{seat}", (mat.left + 29, mat.middle[1]), 64)
    shelf = Box(mat.left + 54, mat.top + 5, mat.width - 60, 32)
    for place in shelf.cells(BASKETS_TO_WIN, 1):
        pen.box(place.grown(-1.2), _PLACE, corner=4)
        pen.picture("basket", place.middle, 15)
    row = Box(shelf.left + 14, shelf.bottom + 1, shelf.width - 28, TOKEN + 2)
    for place in row.cells(TOKENS_TO_WIN, 1):
        pen.circle(place.middle, TOKEN, _PLACE)
        pen.picture("cottage", place.middle, 17)
