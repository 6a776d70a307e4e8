"""One table: takes in touches, presses, moves and the time, and gives out the public view."""

from collections.abc import Sequence

from companion.games.crossing import controls
from companion.games.crossing.rules import Crossing
from companion.games.duel.rules import Duel
from companion.model.answers import Answer, play, refuse, tell
from companion.model.events import Event
from companion.model.history import History, Position
from companion.model.inputs import Connected, Crowded, Input, Pressed, Sensed, Touched
from companion.model.view import Cue, Prompt, View
from companion.rail import Rail
from companion.rules.options import CrossingOptions, DuelOptions, Edges, Options
from companion.rules.pieces import CARDS, PIECES, TREES
from companion.store.preferences import Preferences
from companion.store.store import Store, StoredGame
from companion.table.attendance import Attendance
from companion.table.by_kind import ByKind
from companion.table.herald import Herald
from companion.table.input_state import InputState
from companion.table.lesson import Lesson
from companion.table.loan import Borrower, Loan
from companion.table.look import with_history
from companion.table.owl import Lantern, Perch
from companion.table.readers import Readers
from companion.table.session import GameSession
from companion.table.stickers import Stickers


class Table:
    """Hands each input to the part that it is for, and then shows what came of it.

    It has no thread and no clock: its owner passes the time in, and calls `tick` when `due`.
    """

    def __init__(self, table_id: str, store: Store, now: float) -> None:
        self.id = table_id
        self._store = store
        self._herald = Herald(table_id, store)
        self._preferences = Preferences(table_id, store)
        self._rail = Rail()
        self._by_kind = ByKind(table_id, store)
        self._by_hand = False  # as the players have said, until a sticker answers
        self._readers = Readers(self._rail, self._piece_with)
        self._dialogue = InputState(self._rail, self._preferences, now)
        self._steward = GameSession(
            table_id,
            store,
            self._preferences,
            self._dialogue,
            self._rail,
            self._herald,
            self._follow_game,
        )
        self._attendance = Attendance()
        self._loan = Loan()
        self._spotlight: int | None = None
        self.stickers = Stickers(store, self._rail)
        self.perch, self.lantern = Perch(), Lantern()
        self.reload()

    @property
    def view(self) -> View:
        return self._herald.view

    @property
    def game(self) -> History | None:
        """The game on the table, with all its secrets. Everything downstream uses `view`."""
        return self._steward.game

    @property
    def game_id(self) -> str | None:
        return self._steward.latest_id if self.game else None

    @property
    def position(self) -> Position | None:
        """Where the game stands while it runs, with all its secrets."""
        return self._dialogue.position

    # The hardware and the clock

    def handle(self, message: Input, now: float) -> None:
        self.tick(now)
        if isinstance(message, Touched) and self.stickers.are_foreign(message.back_after):
            return  # a bus pass or a phone has only drowned out the resting piece
        if isinstance(message, Touched | Crowded | Pressed):
            self._dialogue.last_used = now
            self._answer(self._meaning(message, now))
            return
        was_waiting = self.view.prompt.kind == "match_rail"
        self._readers.update(message, now)
        self._rail.checking |= isinstance(message, Connected)
        self._rail.check(self._dialogue.crossing)
        mended = was_waiting and not self._rail.checking and isinstance(message, Sensed)
        self.announce(tell(Event("matched")) if mended else None)

    @property
    def due(self) -> float | None:
        """When time alone will next change something."""
        times = (self._rail.due, self._dialogue.dozes_at, self._loan.ends_at, self.lantern.ends_at)
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        while (space := self._rail.next_change(now)) is not None:
            self._dialogue.last_used = now
            held = self._loan.active or bool(self.objection())
            self._rail.checking |= held
            self.announce(None if held else self._dialogue.rail_changed(space))
        if _has_come(self._loan.ends_at, now):
            if self._loan.active:
                self._dialogue.sleep()  # the grown-up may not have noticed, and go on touching
            self._loan.close()
            self.announce()
        if _has_come(self.lantern.ends_at, now):
            self.lantern.put_out()
            self.announce()
        while _has_come(self._dialogue.dozes_at, now):
            self._dialogue.doze()
            self.announce()

    # Playing from a page

    def start(self, options: Options, now: float, game_id: str | None = None) -> None:
        """A lesson names its games, and may bring options that are not the household's."""
        self._dialogue.last_used = now
        self._answer(self._steward.start(options, game_id))

    def resume(self, stored: StoredGame, now: float) -> None:
        """Takes an unfinished game from the shelf."""
        self._dialogue.last_used = now
        self._answer(self._steward.resume(stored))

    def play(self, move: str, now: float, version: int | None = None) -> str:
        """A move entered by hand. Gives its verdict."""
        self.tick(now)
        if self.game is None:
            return "no_game"
        if objection := self.objection(undoing=move.split() == ["undo"]):
            return objection
        if version is not None and self._steward.is_stale(version):
            return "stale"
        self._dialogue.last_used = now
        move = self._by_kind.name_piece(move, self.game.position, self.game_id or "")
        return self._answer(play(move), by_hand=True).refusal or "ok"

    def play_by_hand(self, wanted: bool) -> None:
        self._by_hand = wanted
        self.announce()

    def play_unread(self, among: Sequence[str], space: int | None, now: float) -> None:
        """Touches one of these pieces, whose sticker has died, or lays it on a space."""
        self.hand_back(now)
        if (position := self.position) is None or self.objection():
            return
        piece = self.stickers.do_without(among, position, space)
        self._dialogue.wake()
        if space and isinstance(position, Crossing):
            self._answer(controls.lay(position, piece, space), by_hand=True)
        else:
            self._answer(self._dialogue.touch(piece, pad=None))

    def announce(self, answer: Answer | None = None) -> None:
        """Brings the view up to date, as after a change to the `perch` or the `lantern`."""
        self._answer(answer or Answer())

    # The household

    def usual_crossing(self) -> CrossingOptions:
        return self._preferences.usual_crossing()

    def usual_duel(self) -> DuelOptions:
        return self._preferences.usual_duel()

    @property
    def knows_forest(self) -> bool:
        return self._preferences.knows_forest

    def confirm_forest(self, forest: tuple[str, ...], edges: Edges) -> None:
        self._preferences.confirm_forest(forest, edges)

    def forget_forest(self) -> None:
        self._preferences.forget_forest()

    def configure(self, **changes: object) -> None:
        """Changes fields of the `Settings`."""
        self._preferences.configure(**changes)
        self.announce()

    def spotlight(self, led: int | None) -> None:
        self._spotlight = led
        self.announce()

    # A lesson

    def attend(self, lesson: Lesson | None, now: float) -> None:
        was_held = self.objection()
        self._attendance.attend(lesson)
        if was_held and not self.objection():
            self._dialogue.last_used = now
            self._steward.follow()
        self.announce()

    def objection(self, undoing: bool = False) -> str | None:
        """Why the lesson allows no play just now, as a refusal's code."""
        state = self.game.position.state if self.game else None
        return self._attendance.objection(self.game_id, state, undoing)

    def ask_for_help(self, wanted: bool) -> None:
        self._attendance.ask_for_help(wanted)
        self.announce()

    def take_back(self, now: float, version: int) -> None:
        """The teacher's Undo. It works in a pause too, unless a move came after `version`."""
        if not self._steward.is_stale(version):
            self._dialogue.last_used = now
            self._answer(self._steward.press(Pressed("undo")))

    def reseat(self, players: int) -> None:
        """For a latecomer to a Crossing."""
        self._steward.reseat(players)
        self.announce()

    # Enrolling stickers

    @property
    def borrower(self) -> Borrower | None:
        return self._loan.borrower

    def lend(self, borrower: Borrower, now: float, answer: Answer | None = None) -> None:
        """Touches and Undo go to the borrower, until its page falls silent or Go is pressed."""
        self.tick(now)
        self._loan.open(borrower, now)
        self.announce(answer)

    def keep_lent(self, now: float) -> None:
        self.tick(now)
        self._loan.renew(now)

    def hand_back(self, now: float) -> None:
        self.tick(now)
        self._loan.close()
        self._dialogue.last_used = now
        self.announce()

    def retire(self, game: str) -> None:
        """That game's pieces have new numbers, so Undo must not bring back an ended one."""
        self._steward.retire(game)

    # The store

    def reload(self) -> None:
        """Takes up what the store holds, asleep: at the start, and after a backup is restored."""
        self._preferences.reload()
        self._steward.reload()
        self._dialogue.sleep()
        self._readers.recognise()
        self._rail.reset()
        self._herald.reserve_versions()
        self._answer(Answer(), anew=True)  # the view may look the same, though the secrets are not

    def follow_store(self, went_back: bool) -> None:
        """Shows its faults. If it went back to an older copy, it gets what the table still has."""
        if went_back:
            self._steward.put_back()
            self._herald.reserve_versions()
        self.announce()

    # From an input to the view

    def _meaning(self, message: Touched | Crowded | Pressed, now: float) -> Answer:
        """A replay, a lesson and a borrower each have their say before the game."""
        if self.lantern.put_out():
            return Answer()
        if objection := self.objection(undoing=message == Pressed("undo")):
            return refuse(objection)
        if answer := self._loan.answer(message, now):
            return answer
        match message:
            case Pressed("choose", held=True) if self._dialogue.crossing and self._dialogue.awake:
                return self.perch.ask(self.view)
            case Pressed():
                return self._steward.press(message)
            case Crowded():
                return refuse("crowded")
        if piece := self._piece_with(message.uid):
            self._by_hand = False
            return self._dialogue.touch(piece, self._readers.seat_at(message.reader))
        return refuse("not_a_piece")

    def _answer(self, answer: Answer, by_hand: bool = False, anew: bool = False) -> Answer:
        """Carries the answer out, and gives what came of it."""
        answer = self._attendance.listen(self._steward.carry_out(answer, by_hand))
        self._rail.check(self._dialogue.crossing)
        cue = Cue(self._herald.next_version, answer.events) if answer.events else self.view.cue
        if cue and cue.events[0].kind in ("noted", "kind_done") and not self._loan.borrower:
            cue = None  # it spoke of an enrolment that is over
        self._herald.publish(self._look(cue), anew)
        return answer

    def _look(self, cue: Cue | None) -> View:
        box = {Duel: TREES, Crossing: CARDS}.get(type(self.position), PIECES)
        has_stickers = not self._store.stickers().keys().isdisjoint(box)
        view = View(
            version=self.view.version,
            prompt=Prompt("show_pieces") if self._loan.active else self._dialogue.prompt,
            awake=self._dialogue.awake or self._loan.active,
            cue=cue,
            rail=self._rail.marks(self._dialogue.crossing),
            stumps=self._readers.stumps,
            faults=self._store.faults + self._readers.faults,
            settings=self._preferences.settings,
            chain=self._readers.chain,
            spotlight=self._spotlight,
            owl=self.perch.owl,
            by_hand=self._by_hand or not has_stickers,
            has_stickers=has_stickers,
        )
        view = with_history(view, self.game) if self.game else view
        return self.lantern.over(self._attendance.over(view, self.game_id))

    def _follow_game(self) -> None:
        """The game has changed, so somebody is playing, and no page may keep the table."""
        self._loan.close()
        self.perch.follow(self._steward.latest_id)

    def _piece_with(self, uid: str, space: int | None = None) -> str | None:
        piece = self.stickers.meet(uid, self.position, space)
        if piece and self.position and self.game_id:
            return self._by_kind.stand_in(piece, self.position, self.game_id, space)
        return piece


def _has_come(time: float | None, now: float) -> bool:
    return time is not None and time <= now
