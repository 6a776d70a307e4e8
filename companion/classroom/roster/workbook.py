"""Gets the rows out of an .xlsx file. A service does this in a child: openpyxl is large."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from companion.base.errors import BadInput
from companion.base.language import _
from companion.classroom.roster.cells import tidy
from companion.classroom.roster.files import damaged
from companion.classroom.roster.limits import MAX_COLUMNS, MAX_TAGS, Tally
from companion.classroom.roster.reading import Row, Sheet

EXCEL_ROWS = 2**20

# openpyxl tells of these only in its other mode, where one huge range would fill the memory.
_MERGED = re.compile(r'<(?:\w+:)?mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"')
_HIDDEN = re.compile(r'<(?:\w+:)?row r="(\d+)"[^<>]* hidden="(?:1|true)"')


def sheets_of_workbook(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            return list(_sheets(_repacked(data)))
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file causes
        raise damaged() from error


def _repacked(data: bytes) -> io.BytesIO:
    """Unpacks no more than each part declares. A plain `read` would unpack first, and then cut."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
            with packed.open(part) as file:
                copy.writestr(part.filename, file.read(part.file_size))
    unpacked = plain.getvalue()
    if unpacked.count(b"<") - unpacked.count(b"</") > MAX_TAGS:
        raise BadInput(_("This workbook holds too much. Copy the names and paste them instead."))
    return plain


def _sheets(file: io.BytesIO) -> Iterator[Sheet]:
    values, formulas = (
        load_workbook(file, read_only=True, data_only=computed, keep_links=False).worksheets
        for computed in (True, False)
    )
    tally = Tally()
    with zipfile.ZipFile(file) as archive:
        for sheet, as_typed in zip(values, formulas, strict=True):
            if sheet.sheet_state == "visible":
                part = sheet._worksheet_path  # type: ignore[attr-defined]
                markup = archive.read(part).decode(errors="replace")
                rows = _rows(sheet, as_typed if re.search(r"[<:]f[ >]", markup) else None, tally)
                hidden = set(map(int, _HIDDEN.findall(markup)))
                found = {number: Row(number, cells, number in hidden) for number, cells in rows}
                _fill_merged(found, markup)
                yield Sheet(tidy(sheet.title), list(found.values()))


def _rows(sheet: Any, as_typed: Any, tally: Tally) -> Iterator[tuple[int, list[str]]]:
    """A formula that no spreadsheet has worked out yet is given as it was typed."""
    sources = [source for source in (sheet, as_typed) if source]
    for source in sources:
        source.reset_dimensions()  # some programs state them wrongly
    both = zip(*(source.iter_rows(values_only=True) for source in sources), strict=True)
    for number, versions in enumerate(both, start=1):
        values, typed = versions[0], versions[-1]
        if number > EXCEL_ROWS:
            raise damaged()
        if len(typed) > MAX_COLUMNS or typed.count(None) < len(typed):
            is_wide = typed[MAX_COLUMNS:].count(None) < len(typed[MAX_COLUMNS:])
            tally.count(number, len(typed) if is_wide else min(len(typed), MAX_COLUMNS))
            pairs = zip(values[:MAX_COLUMNS], typed, strict=False)
            cells = [_text(formula if value is None else value) for value, formula in pairs]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield number, cells


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat().removesuffix("T00:00:00").replace("T", " ")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else tidy(unescape(str(value)))


def _fill_merged(rows: dict[int, Row], markup: str) -> None:
    """A cell that is merged downwards, as a group's often is, holds for each of its rows."""
    filled = Tally()
    for corners in _MERGED.findall(markup):
        (top, column), (bottom, _right) = map(coordinate_to_tuple, corners)
        text = rows[top].cell(column - 1) if top in rows else ""
        for number in range(top + 1, bottom + 1) if text else ():
            if number not in rows:
                break
            filled.count(number, 1)
            cells = rows[number].cells
            cells.extend([""] * (column - len(cells)))
            cells[column - 1] = text
