"""What touches and presses mean in a Duel.

Its prompts: `next_round` (plant again, then Go; "touch" to touch each tree), `plant`, `turn`,
`who_turned` (after a refused turn), `give`, and `insist` (after a refused give).
"""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from companion.base.errors import Refused
from companion.game_api import Controls, Situation
from companion.games.duel.rules import Duel, DuelOptions
from companion.model.answers import Answer, Question, play, refuse, tell, then
from companion.model.events import Event
from companion.model.history import History
from companion.model.pieces import SEATS, Seat
from companion.model.view import Prompt


class DuelControls(Controls[Duel]):
    def propose(self, usual: DuelOptions) -> tuple[tuple[str, ...], str]:
        return SEATS, SEATS[0]

    def agree(self, usual: DuelOptions, selected: str, slots: int) -> DuelOptions:
        return replace(usual, starter=selected)

    def prompt(self, at: Situation[Duel]) -> Prompt:
        return Prompt(at.position.phase)

    def touch(self, at: Situation[Duel], piece: str, pad: Seat | None) -> Answer:
        duel = at.position
        out_of_turn = pad not in (None, duel.mover)
        answer = play(at.history, f"{duel.phase} {piece}")
        if duel.phase == "plant":
            return refuse("not_your_turn") if out_of_turn else answer
        if duel.phase == "give":
            # Every tree gets the same question, or trying them would find the hidden baskets.
            question = Question(Prompt("insist"), piece)
            return refuse(answer.refusal, question) if answer.refusal else answer
        if answer.refusal == "picture_visible" or (out_of_turn and not answer.refusal):
            question = Question(Prompt("who_turned", SEATS, pad or duel.mover), piece)
            return refuse("not_your_turn" if out_of_turn else "picture_visible", question)
        return answer

    def go(self, at: Situation[Duel], asked: Question) -> Answer:
        match asked.prompt:
            case Prompt(kind="next_round", selected="touch"):
                return tell(Event("woke"))
            case Prompt(kind="next_round" | "plant"):
                is_dealt = at.preferences.settings.marked_sets and not at.position.planted
                return play(at.history, "deal" if is_dealt else "begin")
            case Prompt(kind="insist"):
                return play(at.history, f"give {asked.piece} anyway")
            case Prompt(kind="who_turned", selected=seat) if seat == at.position.mover:
                return play(at.history, _turn(at.position, asked.piece))
            case Prompt(kind="who_turned"):
                passed = play(at.history, "pass")
                return then(passed, _turn(passed.steps[-1][1].position, asked.piece))
        return refuse("nothing_to_confirm")

    def hold_choose(self, at: Situation[Duel]) -> Answer:
        return play(at.history, "pass")

    def dozes(self, position: Duel) -> bool:
        return position.round > 1 and _is_unplanted(position)

    def prompt_asleep(self, position: Duel) -> Prompt:
        if _is_unplanted(position):
            return Prompt("next_round", ("unseen", "touch"), "unseen")
        return Prompt("wake")

    def pick(self, position: Duel, verb: str, pieces: Sequence[str]) -> str:
        def rank(tree: str) -> tuple[bool, ...]:
            is_allowed = _allows(position, f"{position.phase} {tree}")
            return is_allowed, tree not in position.held, tree not in position.tried

        return max(pieces, key=rank)

    def gone(self, position: Duel) -> Collection[str]:
        return position.held

    def fit(self, position: Duel, piece: str, space: int | None) -> tuple[bool, ...]:
        move = f"{position.phase} {piece}"
        if position.phase == "plant":
            return piece not in position.sets, _allows(position, move)
        # A tree that no move has named can stand in for any other later, so it is kept back.
        return (
            _allows(position, f"{move} anyway"),
            _allows(position, move),
            piece not in position.held,
            piece in position.sets,
        )

    def stand_in_fit(self, position: Duel, piece: str, space: int | None) -> tuple[bool, ...]:
        return self.fit(position, piece, space)[:2]

    def lies_open(self, history: History[Duel], piece: str) -> bool:
        return piece in history.position.held


def _is_unplanted(duel: Duel) -> bool:
    return duel.phase == "plant" and not duel.planted


def _turn(duel: Duel, tree: str) -> str:
    return f"turn {tree}" if _allows(duel, f"turn {tree}") else f"turn {tree} anyway"


def _allows(duel: Duel, move: str) -> bool:
    try:
        duel.play(move.split())
    except Refused:
        return False
    return True


CONTROLS = DuelControls()
