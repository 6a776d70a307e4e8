"""One table: takes in touches, presses and moves, and gives out the public view."""

from functools import partial
from itertools import islice

from msgspec.structs import replace

from companion.boards import first_crossing
from companion.rules.crossing import Crossing
from companion.rules.events import Event
from companion.rules.game import Game
from companion.rules.options import CrossingOptions, DuelOptions, Edges, Options
from companion.rules.refusal import Refused
from companion.store.store import Store
from companion.table.answers import Answer, play, refuse, tell
from companion.table.dialogue import Dialogue
from companion.table.inputs import Connected, Crowded, Input, Pressed, Touched
from companion.table.match import Match
from companion.table.readers import Readers
from companion.table.settings import Settings
from companion.table.view import Cue, Prompt, View

LOG_LENGTH = 12
VERSIONS_AT_ONCE = 1_000_000


class Table:
    """It has no thread and no clock: its owner passes the time in, and calls `tick` when `due`."""

    def __init__(self, table_id: str, store: Store, now: float) -> None:
        self.id = table_id
        self._store = store
        self._readers = Readers(store.piece_with)
        self._rail = self._readers.rail
        self._dialogue = Dialogue(self._rail, self._usual, now)
        self._spotlight: int | None = None
        self.view = View(version=0, prompt=Prompt("idle"))
        self.reload()

    def reload(self) -> None:
        """Takes up what the store holds, asleep: at the start, and after a backup is restored."""
        self._settings = self._store.load(f"settings/{self.id}", Settings) or Settings()
        latest = self._store.games(self.id, limit=1)
        self._match = Match(self._store, latest[0]) if latest else None
        self._dialogue.follow(self.game)
        self._dialogue.sleep()
        self._rail.reset()
        self._versions = self._store.reserve_versions(self.id, VERSIONS_AT_ONCE)
        self._answer(Answer())

    @property
    def game(self) -> Game | None:
        """The game on the table, with all its secrets. Everything downstream uses `view`."""
        return self._match.game if self._match and not self._match.put_away else None

    @property
    def game_id(self) -> str | None:
        return self._match.id if self._match and self.game else None

    @property
    def due(self) -> float | None:
        """When time alone will next change something."""
        times = (self._rail.due, self._dialogue.dozes_at)
        return min((time for time in times if time is not None), default=None)

    def usual_crossing(self) -> CrossingOptions:
        """The forest that lies on the table, with the house rules of the latest Crossing."""
        return self._store.load(f"crossing/{self.id}", CrossingOptions) or first_crossing()

    @property
    def knows_forest(self) -> bool:
        return self._store.load(f"crossing/{self.id}", CrossingOptions) is not None

    def confirm_forest(self, forest: tuple[str, ...], edges: Edges) -> None:
        """For the next Crossing. One that is running keeps its own."""
        usual = replace(self.usual_crossing(), forest=forest, edges=edges)
        self._store.save(f"crossing/{self.id}", usual)

    def start(self, options: Options, now: float) -> None:
        self._dialogue.last_used = now
        self._answer(self._start(options))

    def play(self, move: str, now: float, version: int | None = None) -> str:
        """A move entered by hand. Gives its verdict."""
        self.tick(now)
        if self._match is None or self.game is None:
            return "no_game"
        if version is not None and not self._match.changed_in <= version <= self.view.version:
            return "stale"
        self._dialogue.last_used = now
        outcome = self._play(self._match, play(move), by_hand=True)
        self._answer(outcome)
        return outcome.events[0].code or "ok"

    def configure(self, **changes: object) -> None:
        """Changes fields of the `Settings`."""
        settings = replace(self._settings, **changes)
        self._store.save(f"settings/{self.id}", settings)
        self._settings = settings
        self._answer(Answer())

    def spotlight(self, led: int | None) -> None:
        self._spotlight = led
        self._answer(Answer())

    def handle(self, message: Input, now: float) -> None:
        self.tick(now)
        if isinstance(message, Touched | Crowded | Pressed):
            self._dialogue.last_used = now
        match message:
            case Touched():
                piece = self._store.piece_with(message.uid)
                pad = self._readers.seat_at(message.reader)
                self._answer(self._dialogue.touch(piece, pad) if piece else refuse("not_a_piece"))
            case Crowded():
                self._answer(refuse("crowded"))
            case Pressed():
                self._answer(self._press(message))
            case _:
                was_waiting = self.view.prompt.kind == "match_rail"
                self._readers.update(message, now)
                self._rail.checking |= isinstance(message, Connected)
                self._check_rail()
                mended = was_waiting and not self._rail.checking
                self._answer(tell(Event("matched")) if mended else Answer())

    def tick(self, now: float) -> None:
        while (space := self._rail.next_change(now)) is not None:
            self._dialogue.last_used = now
            self._answer(self._dialogue.rail_changed(space))
        while (dozes_at := self._dialogue.dozes_at) is not None and dozes_at <= now:
            self._dialogue.doze()
            self._answer(Answer())

    def _usual(self, kind: str) -> Options:
        if kind == "crossing":
            return self.usual_crossing()
        return self._store.load(f"duel/{self.id}", DuelOptions) or DuelOptions()

    def _press(self, press: Pressed) -> Answer:
        match press:
            case Pressed("go", held=False):
                return self._dialogue.go(self._settings)
            case Pressed("go"):
                return self._put_away(True) if self.game else refuse("no_game")
            case Pressed("choose"):
                return self._dialogue.hold_choose() if press.held else self._dialogue.choose()
        self._dialogue.ask(None)
        if self._match is None:
            return refuse("nothing_to_undo")
        return self._put_away(False) if self._match.put_away else play(*self._match.undo_moves())

    def _start(self, options: Options, tentative: bool = False) -> Answer:
        self._store.save(f"{options.__struct_config__.tag!s}/{self.id}", options)
        stored = self._store.add_game(self.id, options, self._settings.players, self._versions[0])
        self._match = Match(self._store, stored)
        self._dialogue.follow(self.game, tentative)
        self._rail.reset()
        return tell(Event("started"))

    def _put_away(self, put_away: bool) -> Answer:
        assert self._match is not None
        self._match.set_put_away(put_away, self._versions[0])
        self._dialogue.follow(self.game)
        self._rail.checking = True
        return tell(Event("put_away" if put_away else "brought_back"))

    def _play(self, match: Match, answer: Answer, by_hand: bool = False) -> Answer:
        try:
            events = match.play(answer.moves, self._versions[0])
        except Refused as refusal:
            return refuse(refusal.code, space=answer.space)
        self._dialogue.follow(match.game)
        if isinstance(crossing := match.game.position, Crossing):
            self._rail.follow(crossing, events, by_hand)
        return Answer(events=events)

    def _check_rail(self) -> None:
        if self._rail.checking:
            self._rail.check(self._crossing)

    @property
    def _crossing(self) -> Crossing | None:
        position = self._dialogue.position
        return position if isinstance(position, Crossing) else None

    def _answer(self, answer: Answer) -> None:
        if answer.start:
            answer = self._start(answer.start, tentative=True)
        elif answer.moves and self._match:
            answer = self._play(self._match, answer)
        self._check_rail()
        version = self._versions[0]
        view = self._look(Cue(version, answer.events) if answer.events else self.view.cue)
        if view != self.view:
            self.view = replace(view, version=version)
            self._versions = self._versions[1:] or self._store.reserve_versions(
                self.id, VERSIONS_AT_ONCE
            )

    def _look(self, cue: Cue | None) -> View:
        view = View(
            version=self.view.version,
            prompt=self._dialogue.prompt,
            awake=self._dialogue.awake,
            cue=cue,
            rail=self._rail.marks(self._crossing),
            stumps=self._readers.stumps,
            faults=self._readers.faults,
            settings=self._settings,
            chain=self._readers.chain,
            spotlight=self._spotlight,
        )
        return _with_game(view, self.game) if self.game else view


def _with_game(view: View, game: Game) -> View:
    position = game.position
    latest = (event for step in game.backwards() for event in reversed(step.events))
    log = tuple(islice(latest, LOG_LENGTH))[::-1]
    shown = partial(replace, view, state=position.state, options=position.options, log=log)
    if isinstance(position, Crossing):
        return shown(trail=position.trail, face_up=position.face_up)
    return shown(planted=position.planted)
