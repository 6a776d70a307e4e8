"""Classes and their children."""

from collections.abc import Iterable

from msgspec import Struct

from companion.classroom.register import Register
from companion.errors import BadInput
from companion.words.language import _


class Pupil(Struct, frozen=True):
    id: int
    name: str
    group: str | None = None  # as the class list had it


class Classes:
    def __init__(self, register: Register) -> None:
        self._register = register

    def all(self) -> dict[int, str]:
        with self._register.transaction() as db:
            return dict(db.execute("SELECT id, name FROM classes ORDER BY id"))

    def pupils(self, class_id: int) -> list[Pupil]:
        with self._register.transaction() as db:
            rows = db.execute(
                "SELECT id, name, listed_group FROM pupils WHERE class_id = ? ORDER BY id",
                (class_id,),
            )
            return [Pupil(*row) for row in rows]

    def add(self, name: str, pupils: Iterable[tuple[str, str | None]]) -> int:
        """Each pupil is a name and a group."""
        rows = [(_tidy(pupil), group) for pupil, group in pupils]
        with self._register.transaction() as db:
            added = db.execute("INSERT INTO classes (name) VALUES (?)", (_tidy(name),))
            class_id = added.lastrowid or 0
            db.executemany(_ADD_PUPIL, [(class_id, *row) for row in rows])
        return class_id

    def add_pupil(self, class_id: int, name: str, group: str | None = None) -> int:
        if class_id not in self.all():
            raise BadInput(_("There is no such class."))
        with self._register.transaction() as db:
            return db.execute(_ADD_PUPIL, (class_id, _tidy(name), group)).lastrowid or 0

    def erase_pupil(self, pupil_id: int) -> None:
        self._erase("DELETE FROM pupils WHERE id = ?", pupil_id)

    def erase(self, class_id: int) -> None:
        self._erase("DELETE FROM classes WHERE id = ?", class_id)

    def _erase(self, statement: str, row_id: int) -> None:
        with self._register.transaction() as db:
            db.execute(statement, (row_id,))
        self._register.scrub()


_ADD_PUPIL = "INSERT INTO pupils (class_id, name, listed_group) VALUES (?, ?, ?)"


def _tidy(name: str) -> str:
    if not name.split():
        raise BadInput(_("A name cannot be empty."))
    return " ".join(name.split())
