"""What the pages of the teacher's service work with."""

from dataclasses import dataclass

from companion.classroom.lesson_runner import Room
from companion.table.tables import Owner


@dataclass(frozen=True)
class School:
    room: Room
    owner: Owner  # of the screen tables, and of the store that holds their games and the PIN
