from typing import ClassVar

from companion.games.hiding import GAME
from companion.games.hiding.rules import HidingState

from companion.base.language import N_, _
from companion.game_api import Trophy, Words
from companion.model.view import View
from companion.words.names import seat_name


class HidingWords(Words):
    invitation = N_("Touch an acorn to the stump.")
    back = "leaves"
    hidden_piece = N_("A hidden piece")
    sticker_place = N_("The sticker goes underneath.")
    prompts: ClassVar = {
        "propose_hiding": N_("Who hides?"),
        "hide": N_("{name}, hide a piece."),
        "guess": N_("{name}, what is hidden?"),
    }
    happened: ClassVar = {"hid": N_("It is hidden."), "guessed": N_("That was the guess.")}

    def touch_pile(self, kind: str, count: int) -> str:
        return _("Touch each: {kind}").format(kind=_(GAME.kinds[kind]))

    def option(self, view: View, option: str) -> str:
        return seat_name(view.settings.players, "a" if option == "a" else "b")

    def outcome(self, view: View) -> str:
        return _("Well done, {name}!").format(name=self.option(view, view.state.winner))

    def trophy(self, state: HidingState, winner: str, winners_drawing: str) -> Trophy:
        return Trophy(winners_drawing, winner)


WORDS = HidingWords()
