"""The pieces that carry no sticker: Pirouette, her house, the tokens and the mats."""

from functools import partial

from companion.base.language import _
from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.kit import marks
from companion.kit.geometry import Box
from companion.kit.pen import FADED_INK, INK, WOOD, Pen, Style, Type
from companion.kit.printout import ROOM, Printout
from companion.kit.sizes import TOKEN
from companion.kit.tent import Tent
from companion.rules.pieces import SEATS

PIROUETTE = Tent(width=24, face=27, depth=17)
HOUSE = Tent(width=30, face=36, depth=20)
GRANDMAS = 2 * TOKENS_TO_WIN - 1

_CAPTION = Type(9, "I", FADED_INK, "middle")
_PLACE = Style(stroke=WOOD, width=0.6, dash=(1.5, 1.5))


def draw_crossing_figures(pen: Pen, room: Box) -> None:
    left, middle, right = room.cells(3, 1)
    for column, tent, name, caption in (
        (left, PIROUETTE, "pirouette", "Pirouette"),
        (middle, HOUSE, "home", _("Her house")),
    ):
        strip = tent.strip((column.middle[0] - tent.width / 2, column.top + 4))
        face = partial(_portrait, name=name, size=tent.width - 1, ground=tent.face / 2)
        tent.draw(pen, strip, face, face, foot=None)
        marks.cut(pen, [strip])
        pen.text(caption, (strip.middle[0], strip.bottom + 7), _CAPTION)
    x, y = right.middle[0], right.top + 45
    pen.circle((x, y), TOKEN, marks.CUT)
    pen.circle((x, y), TOKEN - 4, Style("#fff3c4", INK, 0.6))
    pen.picture("star", (x, y - 0.6), TOKEN - 9)
    pen.text("1", (x, y + 4.2), Type(30, "B", INK, "middle"))
    pen.text(_("First player"), (x, y + TOKEN / 2 + 7), _CAPTION)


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


def _portrait(pen: Pen, name: str, size: float, ground: float) -> None:
    pen.box(Box(-size / 2, ground - 5, size, 4), Style("#c3df8f"), corner=1.9)
    pen.picture(name, (0, ground - 1.5 - size / 2), size)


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
