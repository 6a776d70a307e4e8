"""What the table is waiting for, and so what a touch or a press means just now."""

from msgspec.structs import replace

from companion.game_api import Controls, Game, Situation
from companion.game_list import Games
from companion.model.answers import Answer, Question, refuse, tell
from companion.model.events import Event
from companion.model.pieces import Seat
from companion.model.preferences import Preferences
from companion.model.view import Prompt
from companion.rail import Rail, RailRecord
from companion.table.session import GameSession

IDLE_SECONDS = 15 * 60
PROPOSAL_SECONDS = 60  # so that a piece brushed while tidying up does not start the next game


class InputState:
    """It only reads the session. What an input plays comes back in its `Answer`."""

    def __init__(
        self, session: GameSession, rail: Rail, preferences: Preferences, games: Games, now: float
    ) -> None:
        self._session = session
        self._rail = rail
        self._preferences = preferences
        self._games = games
        self._question: Question | None = None
        self._picked: Prompt | None = None
        self._tentative = False  # started by Go and not begun: another game may take its place
        self.asleep = False
        self.last_used = now

    @property
    def running(self) -> tuple[Controls, Situation] | None:
        history, game = self._session.running, self._session.game
        if history is None or game is None:
            return None
        return game.controls, Situation(history, self._rail, self._preferences)

    @property
    def rail_record(self) -> RailRecord | None:
        running = self.running
        return running[0].rail_record(running[1].position) if running else None

    @property
    def prompt(self) -> Prompt:
        asked = self._question.prompt if self._question else self._usual_prompt()
        picked = self._picked
        still_fits = picked and (picked.kind, picked.options) == (asked.kind, asked.options)
        return picked if picked and still_fits else asked

    @property
    def dozes_at(self) -> float | None:
        if self._is_proposing:
            return self.last_used + PROPOSAL_SECONDS
        return self.last_used + IDLE_SECONDS if self._session.running and not self.asleep else None

    def doze(self) -> None:
        if not self._is_proposing:
            self.sleep()
        self.ask(None)

    def sleep(self) -> None:
        self.asleep = self._session.running is not None
        self.ask(None)

    def game_changed(self, tentative: bool) -> None:
        """Whatever was being asked is settled."""
        self._tentative = tentative
        self._question = self._picked = None
        running = self.running
        self.asleep = running is not None and running[0].dozes(running[1].position)

    def ask(self, question: Question | None) -> None:
        if question != self._question:
            self._question, self._picked = question, None

    def touch(self, piece: str, pad: Seat | None) -> Answer:
        its_game, running = self._games.of_piece(piece), self.running
        is_foreign = its_game is not self._session.game
        if running is None or (self._tentative and is_foreign):
            answer = self._propose(its_game)
        elif self.asleep or is_foreign:
            answer = refuse("asleep" if self.asleep else "unknown_piece")
        else:
            controls, at = running
            answer = controls.touch(at, piece, pad)
        self.ask(answer.question)
        return answer

    def go(self) -> Answer:
        asked = Question(self.prompt, self._question.piece if self._question else "")
        if proposed := asked.prompt.proposes:
            self.ask(None)
            return self._agree(self._games[proposed], asked.prompt.selected or "")
        self.asleep, self._picked = False, None
        if asked.prompt.kind == "wake":
            self._rail.checking = True
            return tell(Event("woke"))
        if not (running := self.running):
            return refuse("no_game")
        controls, at = running
        return controls.go(at, asked)

    def choose(self) -> Answer:
        prompt = self.prompt
        if prompt.selected is not None:
            following = (prompt.options.index(prompt.selected) + 1) % len(prompt.options)
            self._picked = replace(prompt, selected=prompt.options[following])
            return tell(Event("picked"))
        if self.asleep or not (running := self.running):
            return refuse("asleep" if self.asleep else "nothing_to_choose")
        controls, at = running
        answer = controls.choose(at, prompt)
        self.ask(answer.question or self._question)
        return answer

    def hold_choose(self) -> Answer | None:
        """None asks the owl."""
        if not (running := self.running):
            return refuse("no_game")
        controls, at = running
        return refuse("asleep") if self.asleep else controls.hold_choose(at)

    def rail_changed(self, space: int) -> Answer:
        if not (running := self.running) or self.rail_record is None:
            return Answer()
        if self.asleep:
            return refuse("asleep", space=space) if self._rail.rests_on(space) else Answer()
        controls, at = running
        return controls.rail_changed(at, space)

    @property
    def _is_proposing(self) -> bool:
        return bool(self._question and self._question.prompt.proposes)

    def _usual_prompt(self) -> Prompt:
        if not (running := self.running):
            return Prompt("idle")
        controls, at = running
        return controls.prompt_asleep(at.position) if self.asleep else controls.prompt(at)

    def _propose(self, game: Game) -> Answer:
        options, selected = game.controls.propose(game.usual(self._preferences))
        question = Question(Prompt(f"propose_{game.id}", options, selected))
        return self._objection(game) or tell(Event("proposed"), question)

    def _agree(self, game: Game, selected: str) -> Answer:
        options = game.controls.agree(game.usual(self._preferences), selected, len(self._rail))
        return self._objection(game) or Answer(start=options)

    def _objection(self, game: Game) -> Answer | None:
        """Why pieces and buttons may not start this game."""
        if game.id not in self._preferences.settings.boxes:
            return refuse("not_a_piece")
        step = game.controls.missing_step(self._preferences)
        return refuse(f"no_{step}") if step else None
