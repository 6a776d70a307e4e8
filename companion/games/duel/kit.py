"""The Duel's part of the printable kit."""

from companion.base.language import N_
from companion.printing.booklet import Booklet

_PIECES = "companion.games.duel.printed_pieces"

KIT = {
    "trees": Booklet(
        N_("Trees and Grandmas"),
        N_("The whole Duel: 30 trees that stand up, three Grandmas and two mats."),
        ("basket", "wolf", "grandma"),
        (f"{_PIECES}:add_trees", f"{_PIECES}:add_duel_figures"),
        sheets=4,
    ),
}
