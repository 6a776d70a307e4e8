"""One table: takes in touches, presses and moves, and gives out the public view."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.rules.crossing import Crossing
from companion.rules.events import Event
from companion.rules.game import Game, Position
from companion.rules.options import CrossingOptions, Edges, Options
from companion.rules.refusal import Refused
from companion.rules.states import State
from companion.store.store import Store
from companion.table import crossing_play
from companion.table.answers import Answer, play, refuse, tell
from companion.table.dialogue import Dialogue
from companion.table.household import Household
from companion.table.inputs import Connected, Crowded, Input, Pressed, Sensed, Touched
from companion.table.lesson import Lesson
from companion.table.loan import Borrower, Loan
from companion.table.look import in_lesson, with_game
from companion.table.match import Match, latest_match
from companion.table.owl import Lantern, Perch
from companion.table.rail import Rail
from companion.table.readers import Readers
from companion.table.stickers import Stickers
from companion.table.view import Cue, Prompt, View

VERSIONS_AT_ONCE = 1_000_000


class Table:
    """It has no thread and no clock: its owner passes the time in, and calls `tick` when `due`."""

    def __init__(self, table_id: str, store: Store, now: float) -> None:
        self.id = table_id
        self._store = store
        self._household = Household(table_id, store)
        self._rail = Rail()
        self.stickers = Stickers(store, self._rail)
        self._readers = Readers(self._rail, self._piece_with)
        self._dialogue = Dialogue(self._rail, self._household, now)
        self._loan = Loan()
        self.perch, self.lantern = Perch(), Lantern()
        self._lesson: Lesson | None = None
        self._wants_help = False
        self._spotlight: int | None = None
        self.view = View(version=0, prompt=Prompt("idle"))
        self.reload()

    def reload(self) -> None:
        """Takes up what the store holds, asleep: at the start, and after a backup is restored."""
        self._household.reload()
        self._match = latest_match(self._store, self.id)
        self._follow()
        self._dialogue.sleep()
        self._readers.recognise()
        self._rail.reset()
        self._versions = self._store.reserve_versions(self.id, VERSIONS_AT_ONCE)
        self._answer(Answer(), anew=True)  # the view may look the same, though the secrets are not

    def follow_store(self, went_back: bool) -> None:
        """Shows its faults. If it went back to an older copy, it gets what the table still has."""
        if went_back:
            self._household.put_back()
            if self._match:
                self._match.put_back(self.id)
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
    def position(self) -> Position | None:
        """Where the game stands while it runs, with all its secrets."""
        return self._dialogue.position

    @property
    def due(self) -> float | None:
        """When time alone will next change something."""
        times = (self._rail.due, self._dialogue.dozes_at, self._loan.ends_at, self.lantern.ends_at)
        return min((time for time in times if time is not None), default=None)

    def usual_crossing(self) -> CrossingOptions:
        """The forest that lies on the table, with the house rules of the latest Crossing."""
        return self._household.usual_crossing()

    def usual(self, game: str) -> Options:
        return self._household.usual(game)

    @property
    def knows_forest(self) -> bool:
        return self._household.knows_forest

    def confirm_forest(self, forest: tuple[str, ...], edges: Edges) -> None:
        """For the next Crossing. One that is running keeps its own."""
        self._household.remember(replace(self.usual_crossing(), forest=forest, edges=edges))

    def start(self, options: Options, now: float, game_id: str | None = None) -> None:
        """A lesson names its games, and may bring options that are not the household's."""
        self._dialogue.last_used = now
        self._answer(self._start(options, game_id=game_id))

    def play(self, move: str, now: float, version: int | None = None) -> str:
        """A move entered by hand. Gives its verdict."""
        self.tick(now)
        if self._match is None or self.game is None:
            return "no_game"
        if objection := self.objection(undoing=move.split() == ["undo"]):
            return objection
        if version is not None and self._is_stale(version):
            return "stale"
        self._dialogue.last_used = now
        return self._answer(play(move), by_hand=True).refusal or "ok"

    def play_unread(self, among: Sequence[str], space: int | None, now: float) -> None:
        """Touches one of these pieces, whose sticker has died, or lays it on a space."""
        self.hand_back(now)
        if (position := self.position) is None or self.objection():
            return
        piece = self.stickers.do_without(among, position, space)
        self._dialogue.wake()
        if space and isinstance(position, Crossing):
            self._answer(crossing_play.lay(position, piece, space), by_hand=True)
        else:
            self._answer(self._dialogue.touch(piece, pad=None))

    def attend(self, lesson: Lesson | None, now: float) -> None:
        was_held = self.objection()
        self._lesson = lesson
        self._wants_help &= lesson is not None
        if was_held and not self.objection():
            self._dialogue.last_used = now
            self._follow()
        self._answer(Answer())

    def objection(self, undoing: bool = False) -> str | None:
        """Why the lesson allows no play just now, as a refusal's code."""
        lesson = self._lesson
        return lesson.objection(self.game_id, self._state, undoing) if lesson else None

    def ask_for_help(self, wanted: bool) -> None:
        self._wants_help = wanted and self._lesson is not None
        self._answer(Answer())

    def take_back(self, now: float, version: int) -> None:
        """The teacher's Undo. It works in a pause too, unless a move came after `version`."""
        if not self._is_stale(version):
            self._dialogue.last_used = now
            self._answer(self._meaning(Pressed("undo")))

    def reseat(self, players: int) -> None:
        """For a latecomer to a Crossing. No move's verdict depends on the number of players."""
        options = self.view.options
        if self._match and isinstance(options, CrossingOptions) and options.players != players:
            self._store.set_options(self._match.id, replace(options, players=players))
            self._match = latest_match(self._store, self.id)
            self._follow()
            self._answer(Answer())

    def configure(self, **changes: object) -> None:
        """Changes fields of the `Settings`."""
        self._household.configure(**changes)
        self._answer(Answer())

    def spotlight(self, led: int | None) -> None:
        self._spotlight = led
        self._answer(Answer())

    def announce(self, answer: Answer | None = None) -> None:
        """After the `perch` or the `lantern` has changed."""
        self._answer(answer or Answer())

    @property
    def borrower(self) -> Borrower | None:
        return self._loan.borrower

    def lend(self, borrower: Borrower, now: float, answer: Answer | None = None) -> None:
        """Touches and Undo go to the borrower, until its page falls silent or Go is pressed."""
        self.tick(now)
        self._loan.open(borrower, now)
        self._answer(answer or Answer())

    def keep_lent(self, now: float) -> None:
        self.tick(now)
        self._loan.renew(now)

    def hand_back(self, now: float) -> None:
        self.tick(now)
        self._loan.close()
        self._dialogue.last_used = now
        self._answer(Answer())

    def retire(self, game: str) -> None:
        """That game's pieces have new numbers, so Undo must not bring back an ended one."""
        if self._match and self._match.kind == game and self.position is None:
            self._match.retire()
            self._match = None

    def handle(self, message: Input, now: float) -> None:
        self.tick(now)
        if isinstance(message, Touched | Crowded | Pressed):
            self._dialogue.last_used = now
            if self.lantern.put_out():
                self.announce()
            elif objection := self.objection(undoing=message == Pressed("undo")):
                self._answer(refuse(objection))
            else:
                self._answer(self._loan.answer(message, now) or self._meaning(message))
            return
        was_waiting = self.view.prompt.kind == "match_rail"
        self._readers.update(message, now)
        self._rail.checking |= isinstance(message, Connected)
        self._check_rail()
        mended = was_waiting and not self._rail.checking and isinstance(message, Sensed)
        self._answer(tell(Event("matched")) if mended else Answer())

    def tick(self, now: float) -> None:
        while (space := self._rail.next_change(now)) is not None:
            self._dialogue.last_used = now
            held = self._loan.active or bool(self.objection())
            self._rail.checking |= held
            self._answer(Answer() if held else self._dialogue.rail_changed(space))
        if (ends_at := self._loan.ends_at) is not None and ends_at <= now:
            if self._loan.active:
                self._dialogue.sleep()  # the grown-up may not have noticed, and go on touching
            self._loan.close()
            self._answer(Answer())
        if (ends_at := self.lantern.ends_at) is not None and ends_at <= now:
            self.lantern.put_out()
            self.announce()
        while (dozes_at := self._dialogue.dozes_at) is not None and dozes_at <= now:
            self._dialogue.doze()
            self._answer(Answer())

    def _is_stale(self, version: int) -> bool:
        return self._match is None or not self._match.changed_in <= version <= self.view.version

    @property
    def _state(self) -> State | None:
        return self.game.position.state if self.game else None

    def _piece_with(self, uid: str, space: int | None = None) -> str | None:
        return self.stickers.meet(uid, self.position, space)

    def _meaning(self, message: Touched | Crowded | Pressed) -> Answer:
        match message:
            case Touched():
                piece = self._piece_with(message.uid)
                pad = self._readers.seat_at(message.reader)
                return self._dialogue.touch(piece, pad) if piece else refuse("not_a_piece")
            case Crowded():
                return refuse("crowded")
            case Pressed("go", held=False):
                return self._dialogue.go()
            case Pressed("go"):
                return self._put_away(True) if self.game else refuse("no_game")
            case Pressed("choose", held=True) if self._crossing and self._dialogue.awake:
                return self.perch.ask(self.view)
            case Pressed("choose"):
                return self._dialogue.hold_choose() if message.held else self._dialogue.choose()
        self._dialogue.ask(None)
        if self._match is None:
            return refuse("nothing_to_undo")
        return self._put_away(False) if self._match.put_away else play(*self._match.undo_moves())

    def _start(
        self, options: Options, tentative: bool = False, game_id: str | None = None
    ) -> Answer:
        if game_id is None and not self._is_a_guess(options):
            self._household.remember(options)
        players = () if game_id else self._household.settings.players
        stored = self._store.add_game(self.id, options, players, self._versions[0], game_id)
        self._match = Match(self._store, stored)
        self._follow(tentative)
        self._rail.reset()
        return tell(Event("started"))

    def _is_a_guess(self, options: Options) -> bool:
        """A Crossing on the built-in forest, by default, does not show that it is on the table."""
        if self.knows_forest or not isinstance(options, CrossingOptions):
            return False
        return options.forest == self.usual_crossing().forest

    def _put_away(self, put_away: bool) -> Answer:
        assert self._match is not None
        self._match.set_put_away(put_away, self._versions[0])
        self._follow()
        self._rail.checking = True
        return tell(Event("put_away" if put_away else "brought_back"))

    def _play(self, match: Match, answer: Answer, by_hand: bool) -> Answer:
        try:
            events = match.play(answer.moves, self._versions[0])
        except Refused as refusal:
            return refuse(refusal.code, space=answer.space)
        self._follow()
        if isinstance(crossing := match.game.position, Crossing):
            self._rail.follow(crossing, events, by_hand)
        return Answer(events=events)

    def _follow(self, tentative: bool = False) -> None:
        """The game has changed, so somebody is playing, and no page may keep the table."""
        self._loan.close()
        self._dialogue.follow(self.game, tentative)
        self.perch.follow(self._match.id if self._match else None)

    def _check_rail(self) -> None:
        if self._rail.checking:
            self._rail.check(self._crossing)

    @property
    def _crossing(self) -> Crossing | None:
        return self.position if isinstance(self.position, Crossing) else None

    def _answer(self, answer: Answer, by_hand: bool = False, anew: bool = False) -> Answer:
        """Carries the answer out, and gives what came of it."""
        if answer.start:
            answer = self._start(answer.start, tentative=True)
        elif answer.moves and self._match:
            answer = self._play(self._match, answer, by_hand)
        self._check_rail()
        version = self._versions[0]
        view = self._look(Cue(version, answer.events) if answer.events else self.view.cue)
        if anew or view != self.view:
            self.view = replace(view, version=version)
            self._versions = self._versions[1:] or self._store.reserve_versions(
                self.id, VERSIONS_AT_ONCE
            )
        return answer

    def _look(self, cue: Cue | None) -> View:
        view = View(
            version=self.view.version,
            prompt=Prompt("show_pieces") if self._loan.active else self._dialogue.prompt,
            awake=self._dialogue.awake or self._loan.active,
            cue=cue,
            rail=self._rail.marks(self._crossing),
            wants_help=self._wants_help,
            stumps=self._readers.stumps,
            faults=self._store.faults + self._readers.faults,
            settings=self._household.settings,
            chain=self._readers.chain,
            spotlight=self._spotlight,
            owl=self.perch.owl,
        )
        view = with_game(view, self.game) if self.game else view
        view = in_lesson(view, self._lesson, self.game_id) if self._lesson else view
        return self.lantern.over(view)
