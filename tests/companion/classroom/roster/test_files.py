from datetime import date

import pytest

from companion.base.errors import BadInput
from companion.classroom.roster import limits
from tests.companion.classroom.roster.lists import (
    children,
    reading_of,
    remarks,
    unzipped,
    workbook,
    zipped,
)

SHEET = "xl/worksheets/sheet1.xml"
ONE_CHILD = workbook(Class=[["Name"], ["Mia"]])


def edited(old, new):
    parts = unzipped(ONE_CHILD)
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_a_workbook_as_a_school_has_it():
    rows = [
        [None, "École des Chênes, CE1"],
        [],
        [None, "Nom", "Prénom", "Né le", "Groupe"],
        [None, "Nguyễn", "Minh", date(2018, 3, 4), 1.0],
        [None, "Dupont", "Léa", date(2018, 5, 6)],
        [None, "Martin", "Noé"],
        [None, "Total", "=COUNTA(C4:C6)"],
    ]
    data = workbook(lambda book: book["CE1"].merge_cells("E4:E5"), Empty=[], CE1=rows)
    assert children(data) == [("Minh Nguyễn", "1"), ("Léa Dupont", "1"), "Noé Martin"]


def test_a_formula_gives_its_value_or_else_its_text():
    assert children(workbook(Class=[["Name"], ["=1+1"], ["Mia"]])) == ["=1+1", "Mia"]
    computed = b'<row r="3"><c r="A3" t="str"><f>B1</f><v>Ben</v></c></row></sheetData>'
    assert children(edited(b"</sheetData>", computed)) == ["Mia", "Ben"]


def test_a_hidden_row_is_read_and_pointed_out():
    data = edited(b'<row r="2"', b'<row r="2" hidden="1"')
    assert remarks(data) == [(2, "This row is hidden in the workbook. It is read all the same.")]


def test_the_sheet_with_the_list_is_found():
    data = workbook(Notes=[["Bring boots"]], Class=[["Name"], ["Mia"]])
    assert children(data) == ["Mia"]
    assert remarks(data) == [(1, "Only the sheet “Class” is read.")]


def test_of_two_classes_the_teacher_chooses():
    data = workbook(Owls=[["Name"], ["Mia"]], Foxes=[["Name"], ["Ben"]])
    assert "Owls, Foxes" in remarks(data, unclear=True)[0][1]
    assert children(data, "Foxes") == ["Ben"]


def test_a_huge_merged_range_or_a_far_row_does_no_harm():
    merged = b'</sheetData><mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>'
    assert children(edited(b"</sheetData>", merged)) == ["Mia"]
    far = b'<row r="99999999999"><c t="inlineStr"><is><t>Ben</t></is></c></row></sheetData>'
    with pytest.raises(BadInput, match="damaged"):
        reading_of(edited(b"</sheetData>", far))


def bomb_that_lies_about_its_size():
    data = bytearray(zipped({SHEET: b" " * 2 * limits.MAX_UNPACKED_BYTES}))
    size_at = data.index(b"PK\x01\x02") + 24
    data[size_at : size_at + 4] = (100).to_bytes(4, "little")
    return bytes(data)


REFUSED = {
    "empty": (lambda: b" \n;;\n", "is empty"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office file.*Save it as"),
    "ods": (lambda: zipped({"content.xml": ""}), "LibreOffice.*Save it as"),
    "numbers": (lambda: zipped({"Index/Document.iwa": ""}), "Numbers.*Export it"),
    "docx": (lambda: zipped({"word/document.xml": ""}), "Copy the names"),
    "pdf": (lambda: b"%PDF-1.7", "Copy the names"),
    "html called xls": (lambda: b"\n<html><table>", "Copy the names"),
    "binary": (lambda: bytes(range(256)), "not readable text"),
    "cut short": (lambda: ONE_CHILD[:-50], "damaged"),
    "broken XML": (lambda: edited(b"</sheetData>", b""), "damaged"),
    "entities": (
        lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'),
        "damaged",
    ),
    "large": (lambda: b"a" * (limits.MAX_FILE_BYTES + 1), "larger than 4 MB"),
    "long line": (lambda: b"Mia\n" + b"a" * 200_000, "Row 2: This is too long"),
    "rows": (lambda: b"Mia\n" * (limits.MAX_ROWS + 1), "Row 20001: .* at most"),
    "columns": (lambda: b"Mia;" * (limits.MAX_COLUMNS + 1), "Row 1: .* at most"),
    "bomb": (lambda: zipped({SHEET: b" " * (limits.MAX_UNPACKED_BYTES + 1)}), "Unpacked"),
    "tags": (lambda: edited(b"</row>", b"<c/>" * limits.MAX_TAGS + b"</row>"), "holds too much"),
    "lying bomb": (bomb_that_lies_about_its_size, "damaged"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_list_is_refused_with_its_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(BadInput, match=cause):
        reading_of(make())
