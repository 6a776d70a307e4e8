"""What the pages of the teacher's service work with."""

from dataclasses import dataclass

from companion.classroom.lesson_runner import LessonRunner
from companion.table.tables import Tables


@dataclass(frozen=True)
class TeacherContext:
    room: LessonRunner
    tables: Tables  # of the screen tables, and of the store that holds their games and the PIN
