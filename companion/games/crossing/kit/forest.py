"""None"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from companion.base.errors import BadInput
from companion.base.language import _
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.board import BoardPart
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.kit.figures import HOUSE
from companion.games.crossing.kit.grove import GROUND, Grove, draw_grove, read_grove, squares
from companion.games.crossing.kit.shores import SHORES, draw_shores, land_around
from companion.games.crossing.rules import Edges
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.pen import CREAM, FADED_INK, INK, SUN, WHITE, WOOD, Pen, Style, Type
from companion.printing.printout import ROOM, Printout
from companion.printing.sizes import TREE_PITCH


def forest_pdf(rows: Sequence[str], edges: Edges, paper: str, title: str) -> bytes:
    """Any forest of up to 8×8 trees, at the board's scale, on one to four sheets."""

    printout = Printout(paper, title)
    add_forest(printout, rows, edges, title)
    return printout.pdf()


MOST_TREES = 8  # a side
TREES_A_SHEET = 4
BLEED = 0.8

_DOTTED = Style(stroke=FADED_INK, width=0.4, dash=(0.6, 1.2))


@dataclass(frozen=True)
class Landscape:
    grove: Grove
    edges: Edges
    places: tuple[Box, ...] = ()  # for tiles

    @property
    def size(self) -> tuple[int, int]:
        columns, rows = (max(axis) + 1 for axis in zip(*self.grove, strict=True))
        return columns, rows

    @property
    def land(self) -> Box:
        return land_around(squares((0, 0), *self.size), self.edges)

    def parts(self) -> list[Box]:
        (columns, rows), land = self.size, self.land
        return [
            Box(left, top, right - left, bottom - top)
            for top, bottom in pairwise(_seams(land.top, land.bottom, rows))
            for left, right in pairwise(_seams(land.left, land.right, columns))
        ]

    def draw(self, pen: Pen, window: Box) -> None:
        with pen.inside(window):
            pen.box(window, Style(GROUND))
            draw_shores(pen, squares((0, 0), *self.size), self.edges, window)
            for place in self.places:
                _tile_place(pen, place)
            if self.places:
                _house_place(pen, self.grove)
            draw_grove(pen, self.grove, window)


def board_landscape() -> Landscape:
    board = built_in_board()
    side = len(board.tiles[0].faces[0]) // 2
    places = tuple(squares(corner, side, side) for corner in board.places)
    return Landscape(read_grove(*board.parts), board.edges, places)


def add_board(printout: Printout) -> None:
    _add_parts(printout, board_landscape(), _("Our forest"))


def add_forest(printout: Printout, rows: Sequence[str], edges: Edges, title: str) -> None:
    if max(parse_forest(rows).size) > MOST_TREES:
        raise BadInput(_("Only a forest of up to 8 × 8 trees can be printed."))
    if len(set(edges.by_kind().values())) < len(SHORES):
        raise BadInput(_("The lake, the poppies and the meadow each need a side of their own."))
    bordered = BoardPart((0, 0), ("", *(f" {row}" for row in rows)))
    _add_parts(printout, Landscape(read_grove(bordered), edges), title)


def _add_parts(printout: Printout, landscape: Landscape, title: str) -> None:
    parts = landscape.parts()
    advice = _("Cut along the grey line. Punch the yellow dots only if LEDs will lie underneath.")
    for part in parts:
        with printout.page(title, advice) as pen:
            with pen.at((ROOM.middle[0] - part.middle[0], 4 - part.top)):
                landscape.draw(pen, part.grown(BLEED))
                marks.cut(pen, [part])
            if len(parts) > 1:
                _locator(pen, landscape.land, parts, part)


def _seams(start: float, end: float, trees: int) -> list[float]:
    if trees <= TREES_A_SHEET:
        return [start, end]
    return [start, ceil(trees / 2) * TREE_PITCH, end]


def _tile_place(pen: Pen, place: Box) -> None:
    """A tile lies on top, so the holes of its trees go through the board as well."""
    pen.box(place, Style(WHITE))
    pen.box(place.grown(-0.2), _DOTTED)
    side = round(place.width / TREE_PITCH)
    for square in place.cells(side, side):
        marks.hole(pen, square.middle)
    pen.picture("shuffle", (place.left + TREE_PITCH, place.middle[1]), 13)


def _house_place(pen: Pen, grove: Grove) -> None:
    """A jetty for the folded house, where the home tree stands by the northern shore."""
    home = next(squares(spot) for spot, tree in grove.items() if tree.mark == "H")
    if home.top == 0:
        foot = Box.around((home.middle[0], -HOUSE.depth / 2 - 3), HOUSE.width, HOUSE.depth)
        jetty = Box(foot.left - 1.2, foot.top - 2, foot.width + 2.4, foot.height + 9)
        for plank in jetty.cells(1, 7):
            pen.box(plank, Style("#f3dcb2", WOOD, 0.5), corner=0.8)
        pen.box(foot, _DOTTED)


def _locator(pen: Pen, land: Box, parts: list[Box], this: Box) -> None:
    """A little map of where this part goes."""
    scale = 32 / max(land.width, land.height)
    with pen.at((18 - land.left * scale, 200 - land.top * scale)):
        for number, part in enumerate(parts, start=1):
            small = Box(*(length * scale for length in part))
            pen.box(small, Style(SUN if part == this else CREAM, INK))
            x, y = small.middle
            pen.text(
                str(number), (x, y + 1.8), Type(15, "B" if part == this else "", INK, "middle")
            )
    words = _("This is part {number} of {count}.").format(
        number=parts.index(this) + 1, count=len(parts)
    )
    pen.paragraph(words, Box(58, 205, 120, 7), Type(13, "B"))
    joining = _("Lay the parts edge to edge, so that the branches meet. Tape them from behind.")
    pen.paragraph(joining, Box(58, 213, 120, 16), Type(11))
