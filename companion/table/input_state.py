"""What the table is waiting for, and so what a touch or a press means just now."""

from msgspec.structs import replace

from companion.games.crossing import controls as crossing_play
from companion.games.crossing.rules import Crossing
from companion.games.duel import controls as duel_play
from companion.games.duel.rules import Duel
from companion.model.answers import Answer, Question, play, refuse, tell
from companion.model.events import Event
from companion.model.history import History, Position
from companion.model.view import Prompt
from companion.rail import Rail
from companion.rules.pieces import TREES, Seat
from companion.store.preferences import Preferences
from companion.table import lobby

IDLE_SECONDS = 15 * 60
PROPOSAL_SECONDS = 60  # so that a piece brushed while tidying up does not start the next game


class InputState:
    def __init__(self, rail: Rail, preferences: Preferences, now: float) -> None:
        self._rail = rail
        self._preferences = preferences
        self._game: History | None = None  # only while it runs
        self._question: Question | None = None
        self._picked: Prompt | None = None
        self._tentative = False  # started by Go and not begun: the other game may take its place
        self._asleep = False
        self.last_used = now

    @property
    def awake(self) -> bool:
        return not self._asleep

    @property
    def position(self) -> Position | None:
        return self._game.position if self._game else None

    @property
    def crossing(self) -> Crossing | None:
        return self.position if isinstance(self.position, Crossing) else None

    @property
    def prompt(self) -> Prompt:
        asked = self._question.prompt if self._question else self._usual_prompt()
        picked = self._picked
        still_fits = picked and (picked.kind, picked.options) == (asked.kind, asked.options)
        return picked if picked and still_fits else asked

    @property
    def dozes_at(self) -> float | None:
        if self.prompt.kind in lobby.PROPOSALS:
            return self.last_used + PROPOSAL_SECONDS
        return self.last_used + IDLE_SECONDS if self._game and self.awake else None

    def doze(self) -> None:
        if self.prompt.kind not in lobby.PROPOSALS:
            self.sleep()
        self.ask(None)

    def sleep(self) -> None:
        self._asleep = self._game is not None
        self.ask(None)

    def wake(self) -> None:
        self._asleep = False

    def follow(self, game: History | None, tentative: bool = False) -> None:
        """The game has changed, so whatever was being asked is settled."""
        self._game = game if game and not game.over else None
        self._tentative = tentative
        self._question = self._picked = None
        duel = self.position
        between_rounds = isinstance(duel, Duel) and duel.round > 1 and duel_play.unplanted(duel)
        self._asleep = between_rounds

    def ask(self, question: Question | None) -> None:
        if question != self._question:
            self._question, self._picked = question, None

    def touch(self, piece: str, pad: Seat | None) -> Answer:
        answer = self._touch(piece, pad)
        self.ask(answer.question)
        return answer

    def go(self) -> Answer:
        asked = Question(self.prompt, self._question.piece if self._question else "")
        if asked.prompt.kind in lobby.PROPOSALS:
            self.ask(None)
            return lobby.agree(self._preferences, asked.prompt, slots=len(self._rail))
        self.wake()
        self._picked = None
        if asked.prompt.kind == "wake":
            self._rail.checking = True
            return tell(Event("woke"))
        match self.position:
            case Duel() as duel:
                return duel_play.go(duel, asked, self._preferences.settings)
            case Crossing() as crossing:
                return crossing_play.go(crossing, asked, self._rail)
        return refuse("no_game")

    def choose(self) -> Answer:
        prompt = self.prompt
        if prompt.kind == "discard" and self._game and self.crossing:
            answer = crossing_play.doubt_bump(self.crossing, self._game.events[-1])
            self.ask(answer.question)
            return answer
        if prompt.selected is None:
            return refuse("asleep" if self._asleep else "nothing_to_choose")
        following = (prompt.options.index(prompt.selected) + 1) % len(prompt.options)
        self._picked = replace(prompt, selected=prompt.options[following])
        return tell(Event("picked"))

    def hold_choose(self) -> Answer:
        if self._game is None:
            return refuse("no_game")
        return refuse("asleep") if self._asleep else play("pass")

    def rail_changed(self, space: int) -> Answer:
        if (crossing := self.crossing) is None:
            return Answer()
        if self._asleep:
            return refuse("asleep", space=space) if self._rail.rests_on(space) else Answer()
        return crossing_play.rail_changed(crossing, space, self._rail)

    def _touch(self, piece: str, pad: Seat | None) -> Answer:
        is_tree = piece in TREES
        if self._game is None or (self._tentative and is_tree != isinstance(self.position, Duel)):
            return lobby.propose(self._preferences, "duel" if is_tree else "crossing")
        if self._asleep:
            return refuse("asleep")
        position = self._game.position
        if isinstance(position, Duel):
            return duel_play.touch(position, piece, pad)
        return crossing_play.touch(self._game, position, piece, self._rail)

    def _usual_prompt(self) -> Prompt:
        position = self.position
        if position is None:
            return Prompt("idle")
        if isinstance(position, Duel):
            return duel_play.prompt(position, self._asleep)
        return Prompt("wake") if self._asleep else crossing_play.prompt(position, self._rail)
