"""Makes class lists, and reads them."""

import io
import zipfile

from openpyxl import Workbook

from companion.classroom.roster import read_roster
from companion.classroom.roster.reading import Choices


def reading_of(data, *corrections, **named):
    chosen = Choices(*corrections, **named)
    return read_roster(data.encode() if isinstance(data, str) else data, chosen)


def children(data, *corrections, **named):
    """Names, with the group where there is one. Nothing may be unclear."""
    reading = reading_of(data, *corrections, **named)
    assert [remark for remark in reading.all_remarks if remark.unclear] == []
    return [(p.name, p.group) if p.group else p.name for p in reading.pupils]


def remarks(data, unclear=False):
    found = reading_of(data).all_remarks
    return [(remark.row, remark.text) for remark in found if remark.unclear == unclear]


def workbook(prepare=lambda book: None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    prepare(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
