"""The board's double-sided tiles. The Crossing's figures fill the last sheet."""

from companion.base.language import _
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.board import BoardPart, Drawing
from companion.games.crossing.kit.figures import draw_crossing_figures
from companion.games.crossing.kit.grove import GROUND, draw_grove, read_grove, squares
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.pen import INK, Pen, Style, Type
from companion.printing.printout import ROOM, Printout, behind
from companion.printing.sizes import DUPLEX_TOLERANCE, TREE_PITCH

FACES = "AB"
TILES_A_SHEET = 2


def add_tiles(printout: Printout) -> None:
    tiles = list(enumerate(built_in_board().tiles, start=1))
    side = len(tiles[0][1].faces[0]) // 2 * TREE_PITCH
    places = [Box.around(half.middle, side, side) for half in ROOM.cells(1, TILES_A_SHEET)]
    advice = _(
        "Cut from this side, along the grey lines. Half a branch is a gap, unless it meets"
        " another half."
    )
    for first in range(0, len(tiles), TILES_A_SHEET):
        sheet = list(zip(places, tiles[first:], strict=False))
        with printout.page(_("Forest tiles"), advice) as pen:
            for place, (number, tile) in sheet:
                _face(pen, place, tile.faces[0], f"{number}{FACES[0]}")
                marks.cut(pen, [place])
            if len(sheet) < TILES_A_SHEET:
                draw_crossing_figures(pen, ROOM.cells(1, TILES_A_SHEET)[-1])
        with printout.back() as pen:
            for place, (number, tile) in sheet:
                _face(pen, behind(place), tile.faces[1], f"{number}{FACES[1]}")


def _face(pen: Pen, place: Box, rows: Drawing, label: str) -> None:
    side = len(rows) // 2
    tile = squares((0, 0), side, side)
    with pen.at((place.left, place.top)):
        pen.box(tile.grown(DUPLEX_TOLERANCE), Style(GROUND))
        draw_grove(pen, read_grove(BoardPart((0, 0), rows)), tile, label, bleed=DUPLEX_TOLERANCE)
        # Between two trees, where no branch ever runs.
        pen.picture("arrow", (TREE_PITCH - 3.6, 5.6), 5.5)
        pen.text(label, (TREE_PITCH - 0.6, 7.2), Type(12, "B", INK))
