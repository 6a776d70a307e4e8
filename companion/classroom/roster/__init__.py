"""Reads a class list as teachers have it, and says how it was read."""

from collections.abc import Sequence

from companion.classroom.roster.files import is_workbook
from companion.classroom.roster.reading import Reading, Remark, Role, Sheet
from companion.classroom.roster.rows import read_sheet
from companion.classroom.roster.text import sheet_of_text
from companion.errors import BadInput
from companion.words.language import _


def read_roster(data: bytes, sheet: str | None = None, roles: Sequence[Role] = ()) -> Reading:
    """`sheet` and `roles` are the teacher's corrections to an earlier reading.

    Only a file with nothing to show raises `BadInput`. Other trouble is in the reading.
    """
    if is_workbook(data):
        from companion.classroom.roster.workbook import sheets_of_workbook

        sheets = sheets_of_workbook(data)
    else:
        sheets = [sheet_of_text(data)]
    sheets = [each for each in sheets if each.rows]
    if not sheets:
        raise BadInput(_("The list is empty."))
    chosen = next((each for each in sheets if each.name == sheet), None)
    reading = read_sheet(chosen, roles) if chosen else _likeliest(sheets, roles)
    reading.sheets = [each.name for each in sheets]
    return reading


def _likeliest(sheets: list[Sheet], roles: Sequence[Role]) -> Reading:
    readings = [read_sheet(sheet, roles) for sheet in sheets]
    best = max(readings, key=_promise)
    rivals = [each.sheet for each in readings if _promise(each) == _promise(best)]
    if len(rivals) > 1:
        text = _("Several sheets could be the class: {sheets}. Choose one, or save it on its own.")
        best.remarks.insert(0, Remark(1, text.format(sheets=", ".join(rivals)), unclear=True))
    elif len(sheets) > 1:
        best.remarks.append(
            Remark(1, _("Only the sheet “{sheet}” is read.").format(sheet=best.sheet))
        )
    return best


def _promise(reading: Reading) -> tuple[bool, ...]:
    headed = any(column.heading and column.role != "unused" for column in reading.columns)
    return len(reading.pupils) > 0, headed, len(reading.pupils) > 2
