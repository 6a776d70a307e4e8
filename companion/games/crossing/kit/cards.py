"""The Crossing's forty cards, and their backs."""

from companion.base.language import _
from companion.games.crossing.kit.shores import SHORES, Shore
from companion.games.crossing.rules import CARDS
from companion.model.pieces import kind_of
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.mixing import mixed
from companion.printing.pen import WHITE, Pen, Style
from companion.printing.printout import ROOM, Printout, behind
from companion.printing.sizes import CARD_HEIGHT, CARD_WIDTH, DUPLEX_TOLERANCE, STICKER

CARD = Box.around((0, 0), CARD_WIDTH, CARD_HEIGHT)
COLUMNS, ROWS = 3, 5  # lying on their sides, which saves a sheet
LOOKS = SHORES | {
    "joker": Shore("#ece2f8", "#a98bd9", (), "star"),
    "jump": Shore("#ffebc4", "#f4a72a", (), "paw"),
}

_BACK_WASH, _BACK_LINE, _BACK_DEEP = "#cfe8dc", "#6db39c", "#2c7566"
_LATTICE = 4.4


def add_cards(printout: Printout) -> None:
    places = Box.around(ROOM.middle, COLUMNS * CARD_HEIGHT, ROWS * CARD_WIDTH).cells(COLUMNS, ROWS)
    cards = mixed(CARDS)
    advice = _(
        "Print on both sides, flipped on the long edge. Cut from this side. The sticker goes on"
        " the dotted circle, never on the back."
    )
    for first in range(0, len(cards), len(places)):
        sheet = dict(zip(places, cards[first:], strict=False))
        with printout.page(_("Cards for the Crossing"), advice) as pen:
            for place, card in sheet.items():
                with pen.at(place.middle, turn=-90):
                    draw_face(pen, kind_of(card))
            marks.cut(pen, list(sheet))
        with printout.back() as pen:
            for place in sheet:
                with pen.at(behind(place).middle, turn=90):
                    draw_back(pen)


def draw_face(pen: Pen, kind: str) -> None:
    """The picture is at both ends as well, since a white sticker covers the middle."""
    look = LOOKS[kind]
    pen.box(CARD.grown(-1.8), Style(look.wash, look.rim, 0.8), corner=3.5)
    for turn in (0, 180):
        with pen.at((0, 0), turn):
            pen.picture(kind, (0, -20.7), 15.5)
            for side in (-1, 1):
                pen.picture(look.sprinkle, (14 * side, -22.5), 7)
                pen.picture(look.sprinkle, (14.8 * side, -11.5), 5)
    pen.circle((0, 0), STICKER, Style(WHITE))
    pen.circle((0, 0), STICKER, marks.STICKER_PLACE)
    pen.picture(kind, (0, 0), 19.5)


def draw_back(pen: Pen) -> None:
    """No line runs near the edge, so a slip hardly shows. The lattice veils the face."""
    panel = CARD.grown(-DUPLEX_TOLERANCE - 0.5)
    pen.box(panel, Style(_BACK_WASH))
    with pen.inside(panel):
        for step in range(-11, 12):
            for slope in (-1, 1):
                ends = [(step * _LATTICE + 0.7 * slope * y, y) for y in (panel.top, panel.bottom)]
                pen.line(ends, Style(stroke=_BACK_LINE, width=0.45))
    pen.box(panel, Style(stroke=_BACK_DEEP, width=0.6))
    pen.polygon([(0, -20), (14, 0), (0, 20), (-14, 0)], Style(_BACK_LINE, _BACK_DEEP, 0.8))
    pen.picture("hazelnut", (0, -0.5), 16)
