"""Hide and Seek, a toy: Fox hides a piece, and Hedgehog guesses what it is."""

from companion.games.hiding import rules

from companion.base.language import N_
from companion.game_api import Game
from companion.model.history import GameDetails


class HidingDetails(GameDetails, frozen=True, tag="hiding"):
    pass


GAME = Game(
    title=N_("Hide and Seek"),
    drawing="acorn",
    counts=rules.COUNTS,
    kinds={"acorn": N_("Acorn"), "mushroom": N_("Mushroom")},
    options=rules.HidingOptions,
    state=rules.HidingState,
    details=HidingDetails,
    first_options=rules.HidingOptions,
)
