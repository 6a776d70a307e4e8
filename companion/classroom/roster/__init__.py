"""Reads a class list as teachers have it, and says how it was read."""

from companion.base.errors import BadInput
from companion.base.language import _
from companion.base.text import WESTERN, decode, encoding_of
from companion.classroom.roster.files import is_workbook
from companion.classroom.roster.reading import Choices, Reading, Remark, Sheet
from companion.classroom.roster.rows import read_sheet
from companion.classroom.roster.text import sheet_of_text


def read_roster(data: bytes, chosen: Choices = Choices()) -> Reading:  # noqa: B008 (frozen)
    """Only a file with nothing to show raises `BadInput`. Other trouble is in the reading."""
    encoding = None
    if is_workbook(data):
        from companion.classroom.roster.workbook import sheets_of_workbook

        sheets = sheets_of_workbook(data)
    else:
        text, encoding = _decoded(data, chosen.encoding)
        sheets = [sheet_of_text(text)]
    sheets = [each for each in sheets if each.rows]
    if not sheets:
        raise BadInput(_("The list is empty."))
    reading = _likeliest([each for each in sheets if each.name == chosen.sheet] or sheets, chosen)
    reading.sheets, reading.encoding = [each.name for each in sheets], encoding
    if encoding and not chosen.encoding:
        text = _("This file is not Unicode. It is read as Windows-1252, so check its letters.")
        reading.remarks.append(Remark(1, text))
    return reading


def _decoded(data: bytes, chosen: str | None) -> tuple[str, str | None]:
    """The text, and its encoding unless that is Unicode, which leaves nothing to choose."""
    try:
        found = encoding_of(data)
        encoding = (chosen or found) if found == WESTERN else None
        return decode(data, encoding or found, errors="replace"), encoding
    except BadInput as error:
        raise BadInput(_("This is not readable text. Save the list as CSV in UTF-8.")) from error


def _likeliest(sheets: list[Sheet], chosen: Choices) -> Reading:
    readings = [read_sheet(sheet, chosen) for sheet in sheets]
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
