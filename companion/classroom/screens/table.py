"""One screen table: an ordinary table in a lesson, with a dealer in place of the pieces."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.base.errors import BadInput
from companion.classroom.lesson_client import LessonClient
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.messages import Orders, Report
from companion.classroom.screens.scene import ScreenScene, Tap
from companion.game_api import Chosen, Deal, Dealer, Hand
from companion.games import GAMES
from companion.model.inputs import Connected
from companion.model.pieces import SEATS
from companion.model.view import Cue, View
from companion.store.store import DEVICE_ONLY
from companion.table.hint_worker import HintWorker
from companion.table.table import Table
from companion.table.tables import Tables

LOG_LENGTH = 2  # enough for a move and the one that it follows


class _Chosen(Struct, frozen=True):
    """Where the children put pieces themselves, since a move names only the piece."""

    game: str = ""
    rounds: Chosen = {}


class NotPlayed(Exception):
    """Neither verdict depends on anything that the child who tapped cannot see."""

    def __init__(self, verdict: Literal["stale", "not_now"]) -> None:
        super().__init__(verdict)
        self.verdict = verdict


class ScreenTable:
    def __init__(
        self, runner: LessonRunner, tables: Tables, table_id: str, on_result_due: Callable[[], None]
    ) -> None:
        self.id = table_id
        self.on_change: Callable[[], None] = lambda: None  # it must not block
        self._runner = runner
        self._tables = tables
        self._game_id: str | None = None
        self._shuffle = ""
        self._uncovered: tuple[int, int | None] | None = None  # at which beat, and for whom
        self._cue: Cue | None = None  # the latest that was not the owl's
        self._hint_worker: HintWorker | None = None  # from the first question on
        tables.open(table_id)
        tables.handle(table_id, Connected(()))
        with tables.store() as store:
            self._chosen = store.load(self._document, _Chosen) or _Chosen()
        view = tables.view(table_id)
        self._opened_in = view.version
        # One pair, so that another thread never gets the halves of two moments.
        self.showing = view, ScreenScene(view.version, view.version, "waiting")
        self._lesson_client = LessonClient(tables, table_id, self._reported, on_result_due)
        runner.attach(table_id, self._lesson_client)

    @property
    def scene(self) -> ScreenScene:
        return self.showing[1]

    def uncover(self, version: int) -> Hand:
        """The child whose turn it is has lifted the cover."""
        with self._tables.table(self.id) as table:
            scene = self._scene_at(version)
            if not scene.covered:
                raise NotPlayed("not_now")
            self._uncovered = scene.beat, scene.mover
            self.showing = table.view, replace(scene, can_undo=False)
            return _dealer(table).hand(self._deal(table))

    def play(self, tap: Tap) -> None:
        if tap.action == "again":
            self._play_again(tap.version)
            return
        with self._tables.table(self.id) as table:
            move = self._move(tap, self._scene_at(tap.version), table)
            if move is None or table.play(move, self._tables.now(), tap.version) != "ok":
                raise NotPlayed("not_now")

    def ask_for_help(self, wanted: bool) -> None:
        with self._tables.table(self.id) as table:
            table.ask_for_help(wanted)

    def ask_the_owl(self, version: int) -> None:
        """The answer comes in this scene or a later one, and on the same beat."""
        with self._tables.table(self.id) as table:
            if self._scene_at(version).owl is None:
                raise NotPlayed("not_now")
            self._hint_worker = self._hint_worker or HintWorker(self._tables, self.id)
            table.ask_the_owl()

    def hand_in(self) -> None:
        """Records the results that are due. Never call it while a table is held."""
        for result in self._lesson_client.unsent_results():
            if self._runner.record(self.id, result):
                self._lesson_client.acknowledge(result.assignment, result.revision)

    def clear_away(self) -> None:
        """Its game counts as it stands, and then the store forgets all but the table's games."""
        self._lesson_client.order(Orders())
        self.hand_in()
        self._lesson_client.leave()
        with self._tables.store() as store:
            for name in store.names(DEVICE_ONLY):
                if name.endswith(f"/{self.id}"):
                    store.forget(name)

    @property
    def _document(self) -> str:
        return f"{DEVICE_ONLY}beds/{self.id}"

    def _scene_at(self, version: int) -> ScreenScene:
        scene = self.scene
        if not scene.beat <= version <= scene.version:
            raise NotPlayed("stale")
        return scene

    def _play_again(self, version: int) -> None:
        """The runner's lock comes before that of `Tables`, so the table is not held here."""
        if not self._scene_at(version).can_play_again:
            raise NotPlayed("not_now")
        try:
            self._runner.play_again(self.id)
        except BadInput as error:
            raise NotPlayed("stale") from error

    def _move(self, tap: Tap, scene: ScreenScene, table: Table) -> str | None:
        if tap.action == "undo":
            return "undo" if scene.can_undo else None
        if scene.state is None or scene.step == "ended":
            return None
        dealer, deal = _dealer(table), self._deal(table)
        if isinstance(tap.at, int):
            # Under the cover, even a refusal would tell which places are on offer.
            is_open = scene.covered and self._uncovered == (scene.beat, scene.mover)
            if not is_open or tap.at not in dealer.hand(deal).choices:
                return None
        move = dealer.move(deal, tap.action, tap.at)
        if move and (chosen := dealer.chosen_after(deal, move, tap.at)) is not None:
            # Before the move is stored: a note without its move does no harm.
            self._chosen = replace(self._chosen, rounds=chosen)
            with self._tables.store() as store:
                store.save(self._document, self._chosen)
        return move

    def _deal(self, table: Table) -> Deal:
        assert table.session.history is not None
        return Deal(self._shuffle, table.session.history, self._chosen.rounds)

    def _reported(self, report: Report) -> None:
        # Its only part that can fail is the service's store, which has a warning of its own.
        self._runner.tables.hear(self.id, replace(report, faulty=False))
        if report.assignment != self._game_id:
            # A new game comes with the runner's orders, so it cannot have moved on.
            sitting = self._runner.round.sittings.get(self.id)
            self._game_id, self._shuffle = report.assignment, sitting.shuffle if sitting else ""
        if self._game_id not in (None, self._chosen.game):
            self._chosen = _Chosen(self._game_id or "")
        with self._tables.table(self.id) as table:
            cue = table.view.cue
            if not (cue and cue.events[0].kind == "hinted"):  # a new beat would drop the cover
                self._cue = cue
            scene = self._look(table)
            if scene != self.scene:
                self.showing = table.view, scene
                self.on_change()

    def _look(self, table: Table) -> ScreenScene:
        view, beat = table.view, self._cue.number if self._cue else self._opened_in
        step = _step(table) if self._game_id and view.state else _idle(view)
        scene = ScreenScene(view.version, beat, step, view.wants_help, view.in_lesson)
        if step in ("waiting", "paused", "well_played"):
            return scene
        dealer, mover, is_over = _dealer(table), view.state.summary.mover, step == "ended"
        events = self._cue.events if self._cue else ()
        harmless = bool(events) and events[0].kind in dealer.harmless and not is_over
        latest = view.log[-1] if view.log else None
        has_won = latest and latest.kind.endswith("_won")
        return replace(
            scene,
            state=view.state,
            options=view.options,
            details=view.details,
            board=dealer.board(self._deal(table)),
            covered=step in dealer.covered,
            mover=None if is_over else mover,
            winner=SEATS.index(latest.seat) if has_won and latest and latest.seat else None,
            events=events,
            log=view.log[-LOG_LENGTH:],
            owl=view.owl if GAMES[view.state.game].hints and not is_over else None,
            can_undo=harmless and self._uncovered != (beat, mover),
            can_play_again=is_over and not table.lesson.objection(undoing=True),
        )


def _dealer(table: Table) -> Dealer:
    dealer = GAMES[table.view.state.game].dealer
    assert dealer is not None, "a game with a teaching part needs a dealer too"
    return dealer


def _idle(view: View) -> str:
    return "paused" if view.prompt.kind == "paused" else "waiting"


def _step(table: Table) -> str:
    view = table.view
    if view.prompt.kind == "paused":
        return "paused"
    if view.state.phase == "over":
        return "ended"
    if view.prompt.kind == "well_played":
        return "well_played" if table.lesson.objection(undoing=True) else "ended"
    return _dealer(table).step(view)
