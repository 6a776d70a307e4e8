"""A table's part in a lesson: what the teacher asks of it, and its call for the teacher."""

from msgspec.structs import replace

from companion.model.answers import Answer, tell
from companion.model.events import Event
from companion.model.view import Prompt, View
from companion.rules.states import State
from companion.table.lesson import Lesson

TAPS_TO_CALL = 3  # of Choose in a row, while there is nothing to choose


class Attendance:
    def __init__(self) -> None:
        self._lesson: Lesson | None = None
        self._wants_help = False
        self._taps = 0

    def attend(self, lesson: Lesson | None) -> None:
        self._lesson = lesson
        self.ask_for_help(self._wants_help)

    def ask_for_help(self, wanted: bool) -> None:
        self._wants_help = wanted and self._lesson is not None

    def listen(self, answer: Answer) -> Answer:
        """Gives the answer back, unless it is to the last tap of a call for the teacher."""
        if answer.events:
            is_tap = self._lesson is not None and answer.refusal == "nothing_to_choose"
            self._taps = self._taps + 1 if is_tap else 0
        if self._taps < TAPS_TO_CALL:
            return answer
        self._taps, self._wants_help = 0, True
        return tell(Event("called"))

    def objection(self, game_id: str | None, state: State | None, undoing: bool) -> str | None:
        return self._lesson.objection(game_id, state, undoing) if self._lesson else None

    def over(self, view: View, game_id: str | None) -> View:
        if self._lesson is None:
            return view
        settings = replace(view.settings, players=self._lesson.players or view.settings.players)
        view = replace(view, in_lesson=True, wants_help=self._wants_help, settings=settings)
        held = self._lesson.prompt(game_id, view.state)
        return replace(view, prompt=Prompt(held), awake=True) if held else view
