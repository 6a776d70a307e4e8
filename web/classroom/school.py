"""What the pages of the teacher's service work with."""

from dataclasses import dataclass

from companion.classroom.room import Room
from companion.table.owner import Owner


@dataclass(frozen=True)
class School:
    room: Room
    owner: Owner  # of the screen tables, and of the store that holds their games and the PIN
