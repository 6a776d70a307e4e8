"""A list before it is read, and after."""

from typing import Literal

from msgspec import Struct

from companion.base.language import N_

Role = Literal["name", "first", "last", "group", "unused"]
NAME_ROLES: tuple[Role, ...] = ("name", "first", "last")
ROLES: dict[Role, str] = {
    "name": N_("Whole name"),
    "first": N_("First name"),
    "last": N_("Last name"),
    "group": N_("Group"),
    "unused": N_("Not used"),
}


class Choices(Struct, frozen=True):
    """The teacher's corrections to an earlier reading."""

    sheet: str | None = None
    roles: tuple[Role, ...] = ()
    encoding: str | None = None
    last_first: bool | None = None  # the order within a whole name


class Row(Struct, frozen=True):
    number: int  # as the teacher's editor or spreadsheet counts
    cells: list[str]
    hidden: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(Struct, frozen=True):
    name: str
    rows: list[Row]  # without the blank ones
    separator: str | None = None  # of a text; a workbook has none


class Remark(Struct, frozen=True):
    row: int
    text: str
    unclear: bool = False  # a person must decide; otherwise it only tells what was done


class Column(Struct, frozen=True):
    heading: str
    sample: str
    role: Role


class Entry(Struct, frozen=True):
    """What became of one row."""

    row: int
    name: str  # for a row that is skipped, its text
    group: str | None = None
    taken: bool = True
    remark: Remark | None = None
    is_turned: bool = False  # at a comma


class Reading(Struct):
    sheet: str
    columns: list[Column]
    entries: list[Entry]
    remarks: list[Remark]  # on the list as a whole
    last_first: bool
    sheets: list[str] = []
    encoding: str | None = None  # of a text that is not Unicode

    @property
    def pupils(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.taken]

    @property
    def all_remarks(self) -> list[Remark]:
        return [*self.remarks, *(entry.remark for entry in self.entries if entry.remark)]
