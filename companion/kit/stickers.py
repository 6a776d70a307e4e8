"""The guide's page on where the stickers go, so that none gives a piece away."""

from itertools import product

from companion.base.language import _
from companion.games.crossing.kit.cards import CARD, draw_back, draw_face
from companion.games.duel.printed_pieces import STAND, draw_foot, draw_tree
from companion.printing import marks
from companion.printing.geometry import Box
from companion.printing.marks import BODY, panel, verdict
from companion.printing.pen import INK, WHITE, Pen, Style, Type
from companion.printing.printout import ROOM, Printout
from companion.printing.sizes import STICKER

STENCIL = Box.around((0, 0), 102, 32)

_OUTLINE = Style(WHITE, INK, 0.4)


def add_stickers(printout: Printout) -> None:
    advice = _(
        "You need 70 round NFC stickers of 25 mm, all from one roll. Try one on the stump before"
        " you stick the rest."
    )
    with printout.page(_("Where the stickers go"), advice) as pen:
        _cards(pen, panel(pen, Box(0, 0, ROOM.width, 88), _("On a card: the middle of its face")))
        _trees(pen, panel(pen, Box(0, 88, ROOM.width, 66), _("On a tree: under its foot")))
        _stencil(pen, panel(pen, Box(0, 154, ROOM.width, 66), _("On the pieces from a box")))


def _cards(pen: Pen, room: Box) -> None:
    with pen.at((room.left + 25, room.middle[1])):
        pen.box(CARD, _OUTLINE)
        draw_face(pen, "poppy")
        marks.sticker(pen, (0, 0))
        verdict(pen, (CARD.right, CARD.top + 2), right=True)
    with pen.at((room.left + 80, room.middle[1])):
        pen.box(CARD, _OUTLINE)
        draw_back(pen)
        marks.sticker(pen, (4, 11))
        verdict(pen, (CARD.right, CARD.top + 2), right=False)
    words = _(
        "On the back, no two stickers would sit quite alike, and children would soon know each"
        " card by it. In the middle of the face it stays hidden, and it lies over the Rail’s"
        " reader whichever way round the card is laid."
    )
    _explain(pen, room, words)


def _trees(pen: Pen, room: Box) -> None:
    with pen.at((room.left + 25, room.middle[1])):
        pen.box(Box.around((0, 0), STAND.width, STAND.depth), _OUTLINE)
        draw_foot(pen, "a")
        verdict(pen, (STAND.width / 2, -STAND.depth / 2), right=True)
    with pen.at((room.left + 80, room.middle[1])):
        pen.box(Box.around((0, 0), STAND.width, STAND.face), _OUTLINE)
        draw_tree(pen)
        marks.sticker(pen, (3, -2))
        verdict(pen, (STAND.width / 2, 2 - STAND.face / 2), right=False)
    words = _(
        "The foot shows whenever a tree is lifted, so write nothing on it. The dot says only whose"
        " set it is. Stick them all first: the table learns which is which afterwards."
    )
    _explain(pen, room, words)


def _stencil(pen: Pen, room: Box) -> None:
    with pen.at((room.left + STENCIL.width / 2 + 1, room.middle[1])):
        pen.box(STENCIL, marks.CUT)
        pen.circle((0, 0), STICKER + 1, marks.CUT)
        for across, down in product((-1, 1), repeat=2):
            _scale(pen, across, down)
    words = _(
        "Cut out this stencil and its hole. Lay it along a card’s face, so that both ends of the"
        " card reach the same number, and stick through the hole. On a plastic stand, the sticker"
        " goes underneath. For marked sets, give each stand of one set a dot."
    )
    _explain(pen, room, words)


def _scale(pen: Pen, across: int, down: int) -> None:
    """Numbered from the hole outward along an edge, for centring a card of any length."""
    edge = down * STENCIL.height / 2
    for number in range(1, 8):
        x = across * (STICKER / 2 + 5 * number)
        pen.line([(x, edge), (x, edge - 4 * down)], Style(stroke=INK, width=0.25))
        pen.text(str(number), (x, edge - 6.5 * down + 1), Type(9, align="middle"))


def _explain(pen: Pen, room: Box, words: str) -> None:
    pen.paragraph(
        words, Box(room.left + 112, room.top + 2, room.width - 112, room.height - 2), BODY
    )
