"""Lessons as they are stored: who played what at which table, and how it went."""

import hashlib
import secrets
import sqlite3
import uuid
from collections import Counter
from typing import Literal

import msgspec
from msgspec import Struct

from companion.classroom.groups import Group
from companion.classroom.messages import Result
from companion.classroom.plan import Plan, Seating
from companion.classroom.register import Register

Stage = Literal["playing", "paused", "closed", "ended"]

ERASED = 0  # stands in a group for a child who was erased, so that the others keep their seats


class Lesson(Struct, frozen=True):
    id: int
    class_id: int
    plan: Plan
    started: str  # UTC, by a clock that may be wrong
    round: int
    stage: Stage
    ends_at: float | None
    timer_seconds: float | None  # with no `ends_at`, what was left when play was stopped


class Sitting(Struct, frozen=True):
    """One group's game."""

    id: str
    round: int
    table_id: str
    shuffle: str  # the seed of a screen table's deal: a secret
    group: Group
    result: Result | None


class Lessons:
    def __init__(self, register: Register) -> None:
        self._register = register

    def get(self, lesson_id: int) -> Lesson | None:
        return next(iter(self._where("id = ?", lesson_id)), None)

    def current(self) -> Lesson | None:
        return next(iter(self._where("stage != ?", "ended")), None)

    def of_class(self, class_id: int) -> list[Lesson]:
        """The latest first."""
        return self._where("class_id = ?", class_id)

    def begin(self, class_id: int, plan: Plan, seating: Seating) -> int:
        with self._register.transaction() as db:
            db.execute("UPDATE lessons SET stage = 'ended' WHERE stage != 'ended'")
            added = db.execute(
                "INSERT INTO lessons (class_id, plan) VALUES (?, ?)",
                (class_id, msgspec.json.encode(plan).decode()),
            )
            lesson_id = added.lastrowid or 0
            _seat(db, lesson_id, 1, plan, seating)
        return lesson_id

    def next_round(self, lesson: Lesson, seating: Seating) -> None:
        with self._register.transaction() as db:
            _seat(db, lesson.id, lesson.round + 1, lesson.plan, seating)

    def set_stage(self, lesson: Lesson, stage: Stage) -> None:
        with self._register.transaction() as db:
            db.execute("UPDATE lessons SET stage = ? WHERE id = ?", (stage, lesson.id))

    def set_timer(self, lesson: Lesson, seconds: float | None, wall_clock: float | None) -> None:
        """Without a clock, the seconds are kept but do not run."""
        with self._register.transaction() as db:
            db.execute(
                "UPDATE lessons SET ends_at = ? + ?, timer_seconds = ? WHERE id = ?",
                (wall_clock, seconds, seconds, lesson.id),
            )

    def add_group(self, lesson: Lesson, table_id: str, group: Group) -> None:
        """A further table joins the round that is running."""
        shuffles = [s.shuffle for s in self.sittings(lesson.id) if s.round == lesson.round]
        shuffle = shuffles[0] if lesson.plan.same_shuffle and shuffles else secrets.token_hex()
        with self._register.transaction() as db:
            _assign(db, lesson.id, lesson.round, table_id, shuffle, group)
        self.drop_byes(lesson, group)

    def add_bye(self, lesson: Lesson, pupil_id: int) -> None:
        with self._register.transaction() as db:
            db.execute(_ADD_BYE, (lesson.id, lesson.round, pupil_id))

    def drop_byes(self, lesson: Lesson, pupils: Group) -> None:
        """They play in this round after all."""
        with self._register.transaction() as db:
            db.executemany(
                "DELETE FROM byes WHERE lesson_id = ? AND round = ? AND pupil_id = ?",
                [(lesson.id, lesson.round, pupil) for pupil in pupils],
            )

    def play_again(self, lesson: Lesson, sitting: Sitting, *newcomers: int) -> None:
        """Tables that shared one shuffle share the next."""
        shuffle = hashlib.sha256(sitting.shuffle.encode()).hexdigest()
        group = (*sitting.group, *newcomers)
        with self._register.transaction() as db:
            _assign(db, lesson.id, lesson.round, sitting.table_id, shuffle, group)

    def add_to_group(self, sitting: Sitting, pupil_id: int) -> None:
        with self._register.transaction() as db:
            db.execute("UPDATE assignments SET size = size + 1 WHERE id = ?", (sitting.id,))
            db.execute(_ADD_PLACE, (sitting.id, len(sitting.group), pupil_id))

    def record(self, table_id: str, result: Result) -> None:
        """Counts a result once, however often it arrives, and only from the table that played."""
        with self._register.transaction() as db:
            db.execute(
                "UPDATE assignments SET result = :result, revision = :revision"
                " WHERE id = :id AND table_id = :table AND revision < :revision",
                {
                    "result": msgspec.json.encode(result).decode(),
                    "revision": result.revision,
                    "id": result.assignment,
                    "table": table_id,
                },
            )

    def sittings(self, lesson_id: int) -> list[Sitting]:
        with self._register.transaction() as db:
            rows = db.execute(
                "SELECT id, round, table_id, shuffle, size, result FROM assignments"
                " WHERE lesson_id = ? ORDER BY rowid",
                (lesson_id,),
            ).fetchall()
            places = db.execute(
                "SELECT id, place, pupil_id FROM assignments JOIN places ON assignment_id = id"
                " WHERE lesson_id = ?",
                (lesson_id,),
            )
            pupil_at = {(sitting, place): pupil for sitting, place, pupil in places}
        return [
            Sitting(
                sitting,
                number,
                table_id,
                shuffle,
                tuple(pupil_at.get((sitting, place), ERASED) for place in range(size)),
                result and msgspec.json.decode(result, type=Result),
            )
            for sitting, number, table_id, shuffle, size, result in rows
        ]

    def byes(self, lesson_id: int) -> dict[int, int]:
        """Who sat out, by round."""
        with self._register.transaction() as db:
            rows = db.execute("SELECT round, pupil_id FROM byes WHERE lesson_id = ?", (lesson_id,))
            return dict(rows)

    def history(self, class_id: int) -> tuple[list[Group], Counter[int]]:
        """Every group that this class has had, and how often each child sat out."""
        lessons = self.of_class(class_id)
        groups = [sitting.group for lesson in lessons for sitting in self.sittings(lesson.id)]
        return groups, Counter(pupil for each in lessons for pupil in self.byes(each.id).values())

    def _where(self, condition: str, value: object) -> list[Lesson]:
        with self._register.transaction() as db:
            rows = db.execute(
                "SELECT id, class_id, plan, started, round, stage, ends_at, timer_seconds"
                f" FROM lessons WHERE {condition} ORDER BY id DESC",
                (value,),
            ).fetchall()
        return [
            Lesson(lesson_id, class_id, msgspec.json.decode(plan, type=Plan), *rest)
            for lesson_id, class_id, plan, *rest in rows
        ]


_ADD_BYE = "INSERT INTO byes VALUES (?, ?, ?)"
_ADD_PLACE = "INSERT INTO places (assignment_id, place, pupil_id) VALUES (?, ?, ?)"


def _seat(
    db: sqlite3.Connection, lesson_id: int, number: int, plan: Plan, seating: Seating
) -> None:
    db.execute("UPDATE lessons SET round = ?, stage = 'playing' WHERE id = ?", (number, lesson_id))
    shared = secrets.token_hex()
    for table_id, group in seating.groups.items():
        shuffle = shared if plan.same_shuffle else secrets.token_hex()
        _assign(db, lesson_id, number, table_id, shuffle, group)
    if seating.bye is not None:
        db.execute(_ADD_BYE, (lesson_id, number, seating.bye))


def _assign(
    db: sqlite3.Connection, lesson_id: int, number: int, table_id: str, shuffle: str, group: Group
) -> None:
    sitting = str(uuid.uuid4())
    db.execute(
        "INSERT INTO assignments (id, lesson_id, round, table_id, shuffle, size)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (sitting, lesson_id, number, table_id, shuffle, len(group)),
    )
    places = [(sitting, place, pupil) for place, pupil in enumerate(group) if pupil != ERASED]
    db.executemany(_ADD_PLACE, places)
