"""The teacher's side of a lesson: turns what the teacher decides into orders for every table."""

import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from random import Random

from companion.boards import first_crossing
from companion.classroom.classes import Classes, Pupil
from companion.classroom.groups import MOST_AT_A_TABLE, check_group, listed_groups, make_groups
from companion.classroom.lessons import Lesson, Lessons, Sitting
from companion.classroom.messages import Assignment, Orders, Result
from companion.classroom.plan import Plan, Seating, display_names
from companion.classroom.register import Register
from companion.classroom.reseating import reseat
from companion.classroom.results import is_finished
from companion.classroom.tables import Link, Station, Tables
from companion.errors import BadInput
from companion.rules.record import parse_record
from companion.words.language import _


class Room:
    """Locks nest in one order: the room's, the tables' owner's, the register's.

    So a table's callbacks may use `tables.hear`, `record` and `shuffle_for`, and nothing else.
    """

    def __init__(
        self,
        register: Register,
        now: Callable[[], float] = time.monotonic,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.now = now
        self._wall_clock = wall_clock
        self._turn = threading.RLock()
        self._watchers: list[Callable[[], None]] = []
        self.classes = Classes(register)
        self.lessons = Lessons(register)
        self.tables = Tables(register, now, self.changed)
        self.lesson: Lesson | None = None
        self.sittings: dict[str, Sitting] = {}  # this round's, by table
        self.bye: int | None = None
        self.here: list[int] = []  # in this round, even if their table has been removed
        self.results_heard = 0  # changes whenever the stored results may have
        self.shown_as: dict[int, str] = {}
        self._ends_at: float | None = None
        self._send_orders()
        if (lesson := self.lesson) and lesson.ends_at and lesson.timer_seconds:
            self._ends_at = now() + min(lesson.ends_at - wall_clock(), lesson.timer_seconds)

    def watch(self, watcher: Callable[[], None]) -> None:
        """It is called on any thread, whenever the dashboard may differ, and must not block."""
        self._watchers.append(watcher)

    def changed(self) -> None:
        for watcher in self._watchers:
            watcher()

    @property
    def seconds_left(self) -> float | None:
        ends_at = self._ends_at
        return None if ends_at is None else max(0.0, ends_at - self.now())

    def attach(self, table_id: str, link: Link) -> None:
        """Gives a known table its orders, now and at every change."""
        with self._turn:
            if station := self.tables.get(table_id):
                station.link, station.orders = link, None
                self._order(station)

    def record(self, table_id: str, result: Result) -> None:
        """Durable when it returns, so the table may then be given its receipt."""
        self.lessons.record(table_id, result)
        self.results_heard += 1
        self.changed()

    def shuffle_for(self, table_id: str) -> str | None:
        sitting = self.sittings.get(table_id)
        return sitting.shuffle if sitting else None

    def present(self, class_id: int, absent: Collection[int]) -> list[Pupil]:
        pupils = [pupil for pupil in self.classes.pupils(class_id) if pupil.id not in absent]
        if not pupils:
            raise BadInput(_("Nobody is here to play."))
        return pupils

    def propose(
        self,
        class_id: int,
        plan: Plan,
        absent: Collection[int] = (),
        as_listed: bool = False,
        keep: Seating | None = None,
    ) -> Seating:
        """With `keep`, random groups stay as they are there, as far as they can."""
        pupils = self.present(class_id, absent)
        tables = [station.id for station in self.tables.all() if station.online]
        if not tables:
            raise BadInput(_("No table has joined yet."))
        if as_listed:
            labels = {pupil.id: pupil.group for pupil in pupils}
            groups = listed_groups(labels, plan.game, len(tables))
            return Seating(dict(zip(tables, groups, strict=False)))
        earlier, byes = self.lessons.history(class_id)
        ids, rotating = [pupil.id for pupil in pupils], byes if plan.one_round else None
        groups, bye = make_groups(ids, plan.game, len(tables), earlier, Random(), rotating)
        fresh = Seating(dict(zip(tables, groups, strict=False)), bye)
        return reseat(keep, fresh, tables, earlier, byes) if keep else fresh

    def start(self, class_id: int, plan: Plan, seating: Seating) -> None:
        with self._ordering():
            self._check(class_id, plan, seating)
            self.lesson = self.lessons.get(self.lessons.begin(class_id, plan, seating))
            self._set_timer(plan.minutes)

    def next_round(self, seating: Seating) -> None:
        with self._ordering():
            lesson = self._running()
            self._check(lesson.class_id, lesson.plan, seating)
            self.lessons.next_round(lesson, seating)
            if lesson.stage == "closed":
                self._set_timer(self._minutes_in_hand())

    def has_finished(self, table_id: str) -> bool:
        """Whether the game that this table was given is over. It takes no lock."""
        lesson, sitting = self.lesson, self.sittings.get(table_id)
        report = station.report if (station := self.tables.get(table_id)) else None
        if not (lesson and sitting and report and report.state):
            return False
        return report.assignment == sitting.id and is_finished(report.state, lesson.plan.one_round)

    def has_strayed(self, table_id: str) -> bool:
        """Whether the children have put the lesson's game away, or begun one of their own."""
        report = station.report if (station := self.tables.get(table_id)) else None
        return table_id in self.sittings and report is not None and report.assignment is None

    def play_again(self, table_id: str) -> None:
        """Another game for the same group. The finished one still counts."""
        with self._ordering():
            lesson = self._running()
            is_free = self.has_finished(table_id) or self.has_strayed(table_id)
            if lesson.stage == "closed" or not is_free:
                raise BadInput(_("Only a table that has finished in time can play again."))
            self.lessons.play_again(lesson, self.sittings[table_id])

    def pause(self, paused: bool) -> None:
        with self._ordering():
            if (lesson := self._running()).stage != "closed":
                self.lessons.set_stage(lesson, "paused" if paused else "playing")

    def set_timer(self, minutes: float | None) -> None:
        """More time after the timer has run out lets the games go on."""
        with self._ordering():
            self._set_timer(minutes)
            if minutes and (lesson := self._running()).stage == "closed":
                self.lessons.set_stage(lesson, "playing")

    def add_time(self, minutes: float) -> None:
        with self._turn:
            self.set_timer(self._minutes_in_hand() + minutes)

    def tick(self) -> None:
        """Call it about once a second."""
        with self._turn:
            if self.seconds_left == 0:
                self.close()

    def close(self) -> None:
        """Stops play. Unfinished games are recorded as they stand, and time left is kept."""
        with self._ordering():
            self.lessons.set_timer(self._running(), self._minutes_in_hand() * 60, None)
            self._ends_at = None
            self.lessons.set_stage(self._running(), "closed")

    def end(self) -> None:
        """Sets the tables free."""
        with self._ordering():
            self._set_timer(None)
            self.lessons.set_stage(self._running(), "ended")

    def add_latecomer(self, pupil_id: int, table_id: str | None = None) -> str | None:
        """Gives their table, or None if they sit out until a partner comes for a free one."""
        with self._ordering():
            lesson = self._running()
            if lesson.stage == "closed":
                raise BadInput(_("Play is stopped. Give more time or start the next round first."))
            standing = (s for s in self.sittings.values() if self.tables.get(s.table_id))
            seated = {pupil for sitting in standing for pupil in sitting.group}
            known = {pupil.id for pupil in self.classes.pupils(lesson.class_id)}
            if pupil_id in seated or pupil_id not in known:
                raise BadInput(_("That child is playing already, or is not in this class."))
            stations = self.tables.all()
            wished = [s for s in stations if (s.id == table_id if table_id else s.online)]
            free = [station.id for station in wished if station.id not in self.sittings]
            taken = [self.sittings[station.id] for station in wished if station.id not in free]
            partner = (self.bye,) if self.bye and self.bye != pupil_id else ()
            roomy = [s for s in taken if len(s.group) < MOST_AT_A_TABLE]
            if free and lesson.plan.game == "duel" and self.bye is None:
                self.lessons.add_bye(lesson, pupil_id)
                return None
            if free and (partner or not roomy):
                check_group((*partner, pupil_id), lesson.plan.game)
                self.lessons.add_group(lesson, free[0], (*partner, pupil_id))
                return free[0]
            if not taken:
                raise BadInput(_("One of those tables has left the room."))
            sitting = min(
                roomy or taken, key=lambda s: (self.has_finished(s.table_id), len(s.group))
            )
            check_group((*sitting.group, pupil_id), lesson.plan.game)
            if self.has_finished(sitting.table_id):  # or they would be credited with that game
                self.lessons.play_again(lesson, sitting, pupil_id)
            else:
                self.lessons.add_to_group(sitting, pupil_id)
            self.lessons.drop_byes(lesson, (pupil_id,))
            return sitting.table_id

    def remove_table(self, table_id: str) -> None:
        """Its game counts as it stands, and its children can be seated as latecomers."""
        with self._ordering():
            if (station := self.tables.get(table_id)) and station.link:
                station.link.order(Orders())
            self.tables.remove(table_id)

    def erase_pupil(self, pupil_id: int) -> None:
        with self._ordering():
            self.classes.erase_pupil(pupil_id)

    def erase_class(self, class_id: int) -> None:
        with self._ordering():
            self.classes.erase(class_id)

    @contextmanager
    def _ordering(self) -> Iterator[None]:
        with self._turn:
            yield
            self._send_orders()

    def _send_orders(self) -> None:
        lesson = self.lesson = self.lessons.current()
        sittings = self.lessons.sittings(lesson.id) if lesson else []
        this_round = [s for s in sittings if lesson and s.round == lesson.round]
        self.sittings = {s.table_id: s for s in this_round if self.tables.get(s.table_id)}
        self.bye = self.lessons.byes(lesson.id).get(lesson.round) if lesson else None
        pupils = self.classes.pupils(lesson.class_id) if lesson else []
        here = {self.bye}.union(*(sitting.group for sitting in this_round))
        self.here = [pupil.id for pupil in pupils if pupil.id in here]
        self.shown_as = display_names({pupil.id: pupil.name for pupil in pupils})
        if lesson is None:
            self._ends_at = None
        for station in self.tables.all():
            self._order(station)
        self.changed()

    def _order(self, station: Station) -> None:
        if station.link and (orders := self._orders(station)) != station.orders:
            station.link.order(orders)
            station.orders = orders

    def _orders(self, station: Station) -> Orders:
        lesson, sitting = self.lesson, self.sittings.get(station.id)
        if lesson is None:
            return Orders()
        plan, paused = lesson.plan, lesson.stage == "paused"
        if sitting is None:
            return Orders(paused=paused)
        assignment = Assignment(
            sitting.id,
            plan.record(sitting.group, station.kind),
            plan.players(sitting.group, self.shown_as),
            plan.one_round,
            closed=lesson.stage == "closed",
        )
        return Orders(assignment, paused)

    def _running(self) -> Lesson:
        if self.lesson is None:
            raise BadInput(_("No lesson is running."))
        return self.lesson

    def _minutes_in_hand(self) -> float:
        lesson = self._running()
        return ((lesson.timer_seconds if lesson.stage == "closed" else self.seconds_left) or 0) / 60

    def _set_timer(self, minutes: float | None) -> None:
        seconds = minutes * 60 if minutes else None
        self.lessons.set_timer(self._running(), seconds, self._wall_clock())
        self._ends_at = None if seconds is None else self.now() + seconds

    def _check(self, class_id: int, plan: Plan, seating: Seating) -> None:
        placed = seating.everyone()
        known = {pupil.id for pupil in self.classes.pupils(class_id)}
        if not seating.groups or len(set(placed)) < len(placed) or not known.issuperset(placed):
            raise BadInput(_("Each child of the class can sit at one table only."))
        for table_id, group in seating.groups.items():
            if self.tables.get(table_id) is None:
                raise BadInput(_("One of those tables has left the room."))
            check_group(group, plan.game)
            parse_record(plan.record(group, "screen"), first_crossing)
