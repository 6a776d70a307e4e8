"""One screen table: an ordinary table at a desk, with a dealer in place of the pieces."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from companion.base.errors import BadInput
from companion.classroom.lesson_client import LessonClient
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.messages import Orders, Report
from companion.classroom.screens.dealing import Beds, Cards, Trees
from companion.classroom.screens.scene import COVERED, Hand, ScreenScene, Step, Tap
from companion.games.duel.rules import Duel
from companion.model.inputs import Connected
from companion.model.view import Cue, View
from companion.rules.pieces import SEATS
from companion.rules.states import CrossingState, DuelState
from companion.store.store import DEVICE_ONLY
from companion.table.hint_worker import HintWorker
from companion.table.table import Table
from companion.table.tables import Tables

# Moves that begin with these events showed nothing, so nobody gains by taking one back.
HARMLESS = ("planted", "placed", "stepped", "stayed")
LOG_LENGTH = 2  # enough to tell where Pirouette was blocked


class NotPlayed(Exception):
    """Neither verdict depends on anything that the child who tapped cannot see."""

    def __init__(self, verdict: Literal["stale", "not_now"]) -> None:
        super().__init__(verdict)
        self.verdict = verdict


class ScreenTable:
    def __init__(
        self, room: LessonRunner, tables: Tables, table_id: str, on_result_due: Callable[[], None]
    ) -> None:
        self.id = table_id
        self.on_change: Callable[[], None] = lambda: None  # it must not block
        self._room = room
        self._tables = tables
        self._game_id: str | None = None
        self._shuffle = ""
        self._uncovered: tuple[int, int | None] | None = None  # at which beat, and for whom
        self._cue: Cue | None = None  # the latest that was not the owl's
        self._hint_worker: HintWorker | None = None  # from the first question on
        tables.open(table_id)
        tables.handle(table_id, Connected(()))
        with tables.store() as store:
            self._beds = store.load(self._document, Beds) or Beds()
        view = tables.view(table_id)
        self._opened_in = view.version
        # One pair, so that another thread never gets the halves of two moments.
        self.showing = view, ScreenScene(view.version, view.version, "waiting")
        self._lesson_client = LessonClient(tables, table_id, self._reported, on_result_due)
        room.attach(table_id, self._lesson_client)

    @property
    def scene(self) -> ScreenScene:
        return self.showing[1]

    def uncover(self, version: int) -> Hand:
        """The child whose turn it is has lifted the cover."""
        with self._tables.table(self.id) as table:
            scene = self._scene_at(version)
            if scene.step not in COVERED:
                raise NotPlayed("not_now")
            self._uncovered = scene.beat, scene.mover
            self.showing = table.view, replace(scene, can_undo=False)
            return self._pieces(table).hand()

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
            table.announce(table.perch.ask(table.view))

    def hand_in(self) -> None:
        """Records the results that are due. Never call it while a table is held."""
        for result in self._lesson_client.unsent_results():
            if self._room.record(self.id, result):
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
        """The room's lock comes before the owner's, so the table is not held here."""
        if not self._scene_at(version).can_play_again:
            raise NotPlayed("not_now")
        try:
            self._room.play_again(self.id)
        except BadInput as error:
            raise NotPlayed("stale") from error

    def _move(self, tap: Tap, scene: ScreenScene, table: Table) -> str | None:
        match tap.action, scene.step:
            case "undo", _:
                return "undo" if scene.can_undo else None
            case "deal", "new_round" | "plant":
                self._note_planting(table, None)
                return "begin" if table.view.planted else "deal"
            case ("reveal", "reveal") | ("discard", "discard"):
                return tap.action
            case "choose", "choose":
                return f"choose {tap.at}"
            case "plant", "new_round":
                return self._covered_move(tap, scene, table)
        return self._covered_move(tap, scene, table) if tap.action == scene.step else None

    def _covered_move(self, tap: Tap, scene: ScreenScene, table: Table) -> str | None:
        """Under the cover, even a refusal would tell which trees show their pictures."""
        if self._uncovered != (scene.beat, scene.mover):
            return None
        pieces = self._pieces(table)
        if not isinstance(tap.at, int) or tap.at not in pieces.hand().choices:
            return None
        if tap.action == "plant":
            self._note_planting(table, tap.at)
        return pieces.move_at(tap.at)

    def _note_planting(self, table: Table, place: int | None) -> None:
        """Before the move is stored: a note without its move does no harm."""
        trees = self._pieces(table)
        assert isinstance(trees, Trees)
        if place is not None or self._beds.rounds:
            beds = trees.beds_after(place)
            with self._tables.store() as store:
                store.save(self._document, beds)
            self._beds = beds

    def _pieces(self, table: Table) -> Trees | Cards:
        assert table.game is not None
        position = table.game.position
        if isinstance(position, Duel):
            return Trees(self._shuffle, position, self._beds)
        return Cards(self._shuffle, position)

    def _reported(self, report: Report) -> None:
        # Its only part that can fail is the service's store, which has a warning of its own.
        self._room.tables.hear(self.id, replace(report, faulty=False))
        if report.assignment != self._game_id:
            # A new game comes with the room's orders, so the room cannot have moved on.
            sitting = self._room.round.sittings.get(self.id)
            self._game_id, self._shuffle = report.assignment, sitting.shuffle if sitting else ""
        if self._game_id not in (None, self._beds.game):
            self._beds = Beds(self._game_id or "")
        with self._tables.table(self.id) as table:
            cue = table.view.cue
            if not (cue and cue.events[0].kind == "hinted"):  # a new beat would drop the cover
                self._cue = cue
            scene = self._look(table)
            if scene != self.scene:
                self.showing = table.view, scene
                self.on_change()

    def _look(self, table: Table) -> ScreenScene:
        view, game = table.view, table.game
        beat = self._cue.number if self._cue else self._opened_in
        step = _step(view, table.objection(undoing=True)) if self._game_id else _idle(view)
        scene = ScreenScene(view.version, beat, step, view.wants_help, view.in_lesson)
        if game is None or step in ("waiting", "paused", "well_played"):
            return scene
        events = self._cue.events if self._cue else ()
        mover = _mover(view)
        harmless = bool(events) and events[0].kind in HARMLESS and step != "ended"
        pieces = self._pieces(table) if isinstance(game.position, Duel) else None
        return replace(
            scene,
            state=view.state,
            options=view.options,
            mover=mover if step != "ended" else None,
            winner=_winner(view),
            events=events,
            log=view.log[-LOG_LENGTH:],
            glade=pieces.glade(game.move) if isinstance(pieces, Trees) else None,
            trail=view.trail,
            face_up=view.face_up,
            owl=view.owl if step != "ended" else None,
            can_undo=harmless and self._uncovered != (beat, mover),
            can_play_again=step == "ended" and not table.objection(undoing=True),
        )


def _idle(view: View) -> Step:
    return "paused" if view.prompt.kind == "paused" else "waiting"


def _step(view: View, held: str | None) -> Step:
    state = view.state
    if state is None or view.prompt.kind == "paused":
        return _idle(view)
    if state.phase == "over":
        return "ended"
    if view.prompt.kind == "well_played":
        return "well_played" if held else "ended"
    if state.phase == "plant" and not view.planted:
        return "new_round"
    return "lay" if state.phase == "plan" else state.phase


def _mover(view: View) -> int | None:
    match view.state:
        case DuelState(to_move="a" | "b" as seat):
            return SEATS.index(seat)
        case CrossingState(to_move=int(player)):
            return player - 1
    return None


def _winner(view: View) -> int | None:
    latest = view.log[-1] if view.log else None
    if latest and latest.seat and latest.kind in ("round_won", "duel_won"):
        return SEATS.index(latest.seat)
    return None
