"""The Crossing's part of the printable kit."""

from companion.base.language import N_
from companion.printing.booklet import Booklet

KIT = {
    "forest": Booklet(
        N_("Forest and Movement board"),
        N_("For the Crossing: our forest in four parts, and the Movement board."),
        ("tree", "home", "tree-fir"),
        (f"{__name__}.forest:add_board", f"{__name__}.movement:add_movement_board"),
        sheets=5,
    ),
    "cards": Booklet(
        N_("Cards, tiles and Pirouette"),
        N_("For the Crossing: 40 cards, three tiles, Pirouette, her house and a token."),
        ("lake", "pirouette", "poppy"),
        (f"{__name__}.cards:add_cards", f"{__name__}.tiles:add_tiles"),
        sheets=5,
        two_sided=True,
    ),
}
