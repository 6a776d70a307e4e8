"""What the owl has been asked at one table. It is given the public view, and nothing is stored."""

from msgspec.structs import replace

from companion.games.crossing.hints import Advice
from companion.model.answers import Answer, tell
from companion.model.events import Event
from companion.model.view import Cue, Owl, View
from companion.rules.states import DuelState

REPLAY_SECONDS = 15  # after the latest word from the page that shows it
_NOT_IN_PLAY = ("idle", "wake")
_HOOT = tell(Event("hinted"))


class Perch:
    """The owl's hints. The thinking is done elsewhere, so that no touch waits for it."""

    def __init__(self) -> None:
        self.owl = Owl()
        self._game_id: str | None = None

    def ask(self, view: View) -> Answer:
        """While a game runs. In a Duel, asking again sends the owl away."""
        if isinstance(view.state, DuelState):
            self.owl = Owl(watching=not self.owl.watching)
            return _HOOT if self.owl.watching else Answer()
        if self.owl.advice:
            return _HOOT
        if self.owl.question is None:
            self.owl = Owl(question=view.version)
        return Answer()

    def advise(self, question: int, advice: Advice) -> Answer:
        """Advice that a move has overtaken is dropped."""
        if question != self.owl.question:
            return Answer()
        self.owl = Owl(advice=advice)
        return _HOOT

    def follow(self, game_id: str | None) -> None:
        """The game has changed."""
        self.owl = Owl(watching=self.owl.watching and game_id == self._game_id)
        self._game_id = game_id


class Lantern:
    """A stored game on the lights, for as long as its page speaks up and nobody plays."""

    def __init__(self) -> None:
        self.game: int | None = None  # its number on the shelf
        self.ends_at: float | None = None
        self._step: View | None = None
        self._cue: Cue | None = None  # the table's own, when the lantern was lit
        self._shown = 0

    def light(self, game: int, view: View) -> None:
        if view.prompt.kind in _NOT_IN_PLAY:
            self.game, self._cue, self._step = game, view.cue, None

    def show(self, step: View, now: float) -> None:
        """The same step again only keeps the lantern burning."""
        self.ends_at = now + REPLAY_SECONDS
        if self._step is None or step.version != self._step.version:
            self._shown += 1  # counted downwards in the cue, where the table's own count upwards
            self._step = replace(step, cue=step.cue and Cue(-self._shown, step.cue.events))

    def put_out(self) -> bool:
        """Tells whether it was burning."""
        burning = self.game is not None
        self.game = self.ends_at = self._step = None
        return burning

    def over(self, view: View) -> View:
        if view.prompt.kind not in _NOT_IN_PLAY or view.cue != self._cue:
            self.put_out()
        return replace(view, replay=self._step) if self._step else view
