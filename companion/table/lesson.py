"""What a teacher asks of a table. It is never stored there, and nor are the children's names."""

from dataclasses import dataclass

from companion.model.settings import Player
from companion.model.view import PromptKind
from companion.rules.states import DuelState, State


@dataclass(frozen=True)
class Lesson:
    paused: bool = False
    game_id: str | None = None  # the rest holds for this game alone
    players: tuple[Player, ...] = ()
    one_round: bool = False
    closed: bool = False

    def prompt(self, game_id: str | None, state: State | None) -> PromptKind | None:
        """What the table shows while the lesson holds up play."""
        if self.paused:
            return "paused"
        ended = self.closed or (self.one_round and past_first_round(state))
        return "well_played" if ended and game_id == self.game_id else None

    def objection(self, game_id: str | None, state: State | None, undoing: bool) -> str | None:
        """As a refusal's code. A round that was won by a wrong touch can still be taken back."""
        if self.prompt(game_id, state) is None:
            return None
        if self.paused or self.closed:
            return "paused"
        return None if undoing else "game_over"


def past_first_round(state: State | None) -> bool:
    return isinstance(state, DuelState) and state.round > 1
