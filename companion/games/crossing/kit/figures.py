"""The pieces that carry no sticker: Pirouette, her house and the first player's token."""

from functools import partial

from companion.base.language import _
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.marks import Tent
from companion.printing.pen import FADED_INK, INK, Pen, Style, Type
from companion.printing.sizes import TOKEN

PIROUETTE = Tent(width=24, face=27, depth=17)
HOUSE = Tent(width=30, face=36, depth=20)

_CAPTION = Type(9, "I", FADED_INK, "middle")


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


def _portrait(pen: Pen, name: str, size: float, ground: float) -> None:
    pen.box(Box(-size / 2, ground - 5, size, 4), Style("#c3df8f"), corner=1.9)
    pen.picture(name, (0, ground - 1.5 - size / 2), size)
