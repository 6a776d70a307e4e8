"""What the table makes of a touch or a press: moves, a game to start, a question or a refusal."""

from dataclasses import dataclass

from companion.model.events import Event, Signal
from companion.model.view import Prompt
from companion.rules.options import Options

# A child learns four signals. Any refusal that is not listed here means "put it back".
_SIGNALS: dict[str, Signal] = {
    "not_your_turn": "other_player",
    "card_needed": "touch_again",
    "crowded": "touch_again",
    "no_game": "touch_again",
    "nothing_to_choose": "touch_again",
    "nothing_to_confirm": "touch_again",
    "nothing_to_undo": "touch_again",
    "asleep": "press_go",
    "choose_first": "press_go",
    "not_open": "press_go",
}


@dataclass(frozen=True)
class Question:
    prompt: Prompt
    piece: str = ""  # what it is about: a secret, so it stays out of the prompt


@dataclass(frozen=True)
class Answer:
    moves: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    question: Question | None = None
    start: Options | None = None
    space: int | None = None  # where on the Rail to show a refusal of the moves

    @property
    def refusal(self) -> str | None:
        return self.events[0].code if self.events else None


def play(*moves: str, space: int | None = None) -> Answer:
    return Answer(moves=moves, space=space)


def tell(event: Event, question: Question | None = None) -> Answer:
    return Answer(events=(event,), question=question)


def refuse(code: str, question: Question | None = None, space: int | None = None) -> Answer:
    signal = _SIGNALS.get(code, "put_back")
    return tell(Event("refused", code=code, signal=signal, space=space), question)
