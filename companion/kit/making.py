"""The first page of the guide: printing, the marks, folding, and laying out the forest."""

from functools import partial

from companion.base.language import _
from companion.games.crossing.boards.board import Tree
from companion.games.crossing.kit.forest import board_landscape
from companion.games.crossing.kit.grove import GROUND, draw_grove, squares
from companion.games.duel.printed_pieces import STAND, draw_foot, draw_tree
from companion.kit import BOOKLETS
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.marks import BODY, panel, verdict
from companion.printing.pen import CREAM, INK, WHITE, Pen, Style, Type
from companion.printing.printout import ROOM, Printout


def add_making(printout: Printout) -> None:
    advice = _(
        "You need scissors, a glue stick and sticky tape. The rules of both games are on your"
        " Woodlight’s Rules page."
    )
    with printout.page(_("How to make it"), advice) as pen:
        _printing(pen, panel(pen, Box(0, 0, 132, 68), _("1. Print")))
        _legend(pen, panel(pen, Box(132, 0, ROOM.width - 132, 68), _("2. Follow the marks")))
        _folding(pen, panel(pen, Box(0, 68, ROOM.width, 66), _("3. Fold the trees")))
        _laying_out(pen, panel(pen, Box(0, 134, ROOM.width, 100), _("4. Lay out the forest")))


def _printing(pen: Pen, room: Box) -> None:
    words = _(
        "Choose “Actual size”, never “Fit to page”, and measure the ruler on the first sheet."
        " Use card of 200 g/m² (75 lb cover) or more, so that no picture shows through. The"
        " guides and the lid go on plain paper."
    )
    pen.paragraph(words, room._replace(height=22), BODY)
    rows = Box(room.left, room.top + 22, room.width, room.height - 22).cells(1, len(BOOKLETS))
    for row, booklet in zip(rows, BOOKLETS.values(), strict=True):
        pen.picture(booklet.pictures[0], (row.left + 3, row.top + 2.2), 5.6)
        pen.paragraph(_(booklet.title), Box(row.left + 8, row.top, 64, 5), Type(10.5, "B"))
        pen.paragraph(booklet.extent(), Box(row.left + 74, row.top, row.width - 74, 5), BODY)


def _legend(pen: Pen, room: Box) -> None:
    cut, fold, glue, hole, sticker = rows = room.cells(1, 5)
    for row, style in ((cut, marks.CUT), (fold, marks.FOLD)):
        pen.line([(row.left, row.middle[1]), (row.left + 12, row.middle[1])], style)
    marks.glue(pen, Box(glue.left, glue.top + 2, 12, glue.height - 4))
    marks.hole(pen, (hole.left + 6, hole.middle[1]))
    marks.sticker(pen, (sticker.left + 6, sticker.middle[1]), 9)
    meanings = (_("Cut here"), _("Fold here"), _("Glue here"), _("Hole for an LED"), _("Sticker"))
    for row, meaning in zip(rows, meanings, strict=True):
        pen.paragraph(meaning, Box(row.left + 15, row.middle[1] - 2, row.width - 15, 5), BODY)


def _folding(pen: Pen, room: Box) -> None:
    outline, y = Style(WHITE, INK, 0.5), room.top + 22
    with pen.at((room.left + 2, room.top + 1), scale=0.42):
        strip = STAND.strip((0, 0))
        STAND.draw(
            pen, strip, partial(draw_tree, kind="wolf"), draw_tree, partial(draw_foot, seat="a")
        )
        pen.box(strip, Style(stroke=INK))
    with pen.at((room.left + 45, y + 16)):  # from the side, just before the foot is closed
        pen.line([(-3, 0), (-11, 0), (0, -32), (11, 0), (-10, 7)], outline)
        marks.glue(pen, Box(-11, 0.3, 8, 1.8))
        pen.picture("arrow", (-13.5, 5.5), 6)
    with pen.at((room.left + 86, y)):
        pen.polygon([(15.5, -16), (24, 11), (15.5, 16)], Style(CREAM, INK, 0.5))
        pen.box(Box.around((0, 0), 31, 32), outline)
        with pen.at((0, 0), scale=0.8):
            draw_tree(pen, "wolf")
    for x in (27, 62):
        pen.picture("arrow", (room.left + x, y), 8, turn=90)
    words = _(
        "Fold a strip three times, pictures outside, and glue the striped tab inside the foot."
        " Fold them all with the same care: a crooked tree is soon known by heart. Pirouette and"
        " her house stand up the same way."
    )
    pen.paragraph(words, Box(room.left + 116, room.top + 2, room.width - 116, 46), BODY)


def _laying_out(pen: Pen, room: Box) -> None:
    landscape = board_landscape()
    land, scale = landscape.land, (room.height - 1) / landscape.land.height
    with pen.at((room.left - land.left * scale, room.top - land.top * scale), scale=scale):
        landscape.draw(pen, land)
        for part in landscape.parts():
            pen.box(part, Style(stroke=INK, width=0.7))
        start = next(spot for spot, tree in landscape.grove.items() if tree.mark == "S")
        pen.picture("pirouette", squares(start).middle, 42)
    side = Box(
        room.left + land.width * scale + 5, room.top, room.width - land.width * scale - 5, 56
    )
    words = _(
        "Tape the four parts together from behind. Lay two of the three tiles on the white"
        " squares, either side up and any way round: the table knows them by their labels and"
        " arrows. Pirouette starts on the paw prints, and her house stands on the jetty."
    )
    pen.paragraph(words, side._replace(height=36), BODY)
    halves = _("Half a branch is a gap, unless it meets another half.")
    pen.paragraph(halves, side._replace(top=side.top + 40, height=10), BODY)
    examples = Box(side.left, side.top + 56, side.width, 20).cells(2, 1)
    for cell, meets in zip(examples, (True, False), strict=True):
        _two_trees(pen, cell, meets)


def _two_trees(pen: Pen, cell: Box, meets: bool) -> None:
    both = squares((0, 0), 2, 1)
    grove = {(0, 0): Tree("o", {"east"}), (1, 0): Tree("o", {"west"} if meets else set())}
    scale = (cell.width - 6) / both.width
    with pen.at((cell.left, cell.top), scale=scale):
        for square in both.cells(2, 1):
            pen.box(square, Style(GROUND, INK, 0.3))
        draw_grove(pen, grove, both)
    verdict(pen, (cell.left + both.width * scale / 2, cell.bottom + 2), right=meets)
