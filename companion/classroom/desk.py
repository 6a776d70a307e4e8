"""A table's side of a lesson. Screen tables and Pi tables both sit at one of these."""

from collections.abc import Callable

from msgspec import Struct

from companion.classroom.messages import Assignment, Orders, Report, Result
from companion.classroom.results import is_finished, progress_of, result_of
from companion.rules.options import CrossingOptions
from companion.rules.record import parse_record
from companion.store.store import DEVICE_ONLY
from companion.table.lesson import Lesson
from companion.table.owner import Owner
from companion.table.table import Table
from companion.table.view import View


class Owed(Struct):
    """The games whose last word the teacher may not have yet. It outlives a power cut."""

    one_round: dict[str, bool] = {}  # by the game's id
    received: dict[str, int] = {}  # the revision that the teacher has


class Desk:
    """The callbacks run under the owner's lock, so they must not block."""

    def __init__(
        self,
        owner: Owner,
        table_id: str,
        on_report: Callable[[Report], None],
        on_result_due: Callable[[], None],
    ) -> None:
        """After `on_result_due`, fetch `unsent_results` and pass each receipt to `acknowledge`."""
        self._owner = owner
        self._table_id = table_id
        self._on_report = on_report
        self._on_result_due = on_result_due
        self._assignment: Assignment | None = None
        self._refusals = 0
        self._last = owner.view(table_id)
        with owner.store() as store:
            self._owed = store.load(self._document, Owed) or Owed()
        self.report = Report(self._last.version, self._last.prompt.kind)
        self.leave = owner.watch(table_id, self._changed)

    @property
    def _document(self) -> str:
        return f"{DEVICE_ONLY}owed/{self._table_id}"

    def order(self, orders: Orders) -> None:
        """Raises `BadInput`, and changes nothing, if the assignment's record is no good."""
        assignment = orders.assignment
        with self._owner.table(self._table_id) as table:
            if assignment:
                self._take_on(assignment, table)
            self._assignment = assignment
            table.attend(_lesson(orders), self._owner.now())
            self._changed(table.view)
            self._on_result_due()

    def undo(self, version: int) -> None:
        """The teacher's undo, which works in a pause too, unless a move came after `version`."""
        with self._owner.table(self._table_id) as table:
            table.take_back(self._owner.now(), version)

    def answer_help(self) -> None:
        with self._owner.table(self._table_id) as table:
            table.ask_for_help(False)

    def unsent_results(self) -> list[Result]:
        """Do not call this from a callback: reviewing a game takes a few milliseconds."""
        with self._owner.store() as store:
            owed = [
                (stored, one_round, self._owed.received.get(stored.id), self._is_open(stored.id))
                for game_id, one_round in self._owed.one_round.items()
                if (stored := store.game(game_id))
            ]
        results = []
        for stored, one_round, received, is_open in owed:
            if received != len(stored.moves):
                result = result_of(stored, one_round)
                # A game that was reported, and then reopened by an undo, is reported again.
                if result.finished or received is not None or not is_open:
                    results.append(result)
        return results

    def acknowledge(self, assignment_id: str, revision: int) -> None:
        with self._owner.store() as store:
            if assignment_id not in self._owed.one_round:
                return
            self._owed.received[assignment_id] = revision
            latest = store.games(self._table_id, limit=1)[0].id
            for game_id, received in list(self._owed.received.items()):
                stored = store.game(game_id)
                if game_id != latest and (stored is None or received == len(stored.moves)):
                    del self._owed.received[game_id], self._owed.one_round[game_id]
            store.save(self._document, self._owed)

    def _is_open(self, game_id: str) -> bool:
        assignment = self._assignment
        return assignment is not None and assignment.id == game_id and not assignment.closed

    def _take_on(self, assignment: Assignment, table: Table) -> None:
        options = parse_record(assignment.record, table.usual_crossing).options
        with self._owner.store() as store:
            if store.game(assignment.id) is None and not assignment.closed:
                self._owed.one_round[assignment.id] = assignment.one_round
                store.save(self._document, self._owed)
                table.start(options, self._owner.now(), assignment.id)
        if isinstance(options, CrossingOptions) and table.game_id == assignment.id:
            table.reseat(options.players)

    def _changed(self, view: View) -> None:
        last, self._last = self._last, view
        if view.cue != last.cue and view.cue:
            refused = view.cue.events[0].code not in (None, "paused")
            self._refusals = self._refusals + 1 if refused else 0
        assignment = self._assignment
        with self._owner.table(self._table_id) as table:
            if assignment and table.game_id != assignment.id:
                assignment = None
        one_round = assignment is not None and assignment.one_round
        self.report = Report(
            view.version,
            view.prompt.kind,
            assignment.id if assignment else None,
            view.state,
            progress_of(view, one_round),
            self._refusals,
            wants_help=view.wants_help,
            faulty=bool(view.faults),
        )
        self._on_report(self.report)
        if any(v.state and is_finished(v.state, one_round) for v in (last, view)):
            self._on_result_due()


def _lesson(orders: Orders) -> Lesson | None:
    assignment = orders.assignment
    if assignment is None:
        return Lesson(paused=True) if orders.paused else None
    return Lesson(
        orders.paused, assignment.id, assignment.players, assignment.one_round, assignment.closed
    )
