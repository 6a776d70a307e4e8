"""Cuts pasted text or a CSV file into rows and cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from companion.base.errors import BadInput
from companion.base.language import _
from companion.classroom.roster.cells import is_data, is_wording, tidy
from companion.classroom.roster.columns import TOP_ROWS, find_header
from companion.classroom.roster.limits import MAX_COLUMNS, Tally, at_row
from companion.classroom.roster.reading import Row, Sheet
from companion.classroom.roster.vocabulary import header_strength, is_group_name

SEPARATORS = "\t;,|"  # on a tie the earlier wins: a comma may be part of a name
LAST_FIRST = ", "  # commas as people type them, and not as programs write them

_HINT = re.compile(r'"?sep=([\t;,|])"?[\t;, ]*$', re.I | re.M)
_NO_SEPARATOR = "\0"  # which no text holds
_END = "\0end"


def sheet_of_text(text: str) -> Sheet:
    text = re.sub("[\v\f\x85\u2028\u2029]", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    if hint := _HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = _likeliest_separator(text)
    rows = list(_rows(text, separator))
    is_typed = separator == "," and not re.search(r",\S", text)
    header = find_header(rows)
    if is_typed and header and len(header.cells) == 1:
        rows = list(_rows(text, _NO_SEPARATOR))
    line = rows[0].filled if len(rows) == 1 and not header else []
    if len(line) > 2 and all(is_wording(cell) and not is_group_name(cell) for cell in line):
        rows = [Row(number, [name]) for number, name in enumerate(line, start=1)]
    return Sheet("", rows, LAST_FIRST if is_typed else separator)


def _likeliest_separator(text: str) -> str:
    def merit(separator: str) -> tuple[int, int]:
        rows: list[Row] = []
        with suppress(BadInput):  # it comes up again if this separator wins
            rows.extend(islice(_rows(text, separator), TOP_ROWS))
        cut = [row for row in rows if len(row.filled) > 1]
        strength = max(map(header_strength, cut), default=0)
        # "Müller, Anna;7" is cut at the semicolon, even if some rows have no 7.
        weight = 1 if separator == "," else 3
        padded = sum(len(row.cells) > 1 and not all(map(is_data, row.cells)) for row in rows)
        return strength, weight * len(cut) + padded

    return max((each for each in SEPARATORS if each in text), key=merit, default=_NO_SEPARATOR)


def _rows(text: str, separator: str) -> Iterator[Row]:
    # The reader ends an open quotation silently, but then it has swallowed the closing line.
    lines = io.StringIO(text.rstrip(f" \n{separator}") + f"\n{_END}")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    tally, number = Tally(), 1
    try:
        for cells in reader:
            if separator.join(cells) == _END:
                return
            if cells and _END in cells[-1]:
                break
            used = cells if any(cells[MAX_COLUMNS:]) else cells[:MAX_COLUMNS]
            tally.count(number, len(used) if any(used) else 0)
            if any(used) and (row := Row(number, [tidy(cell) for cell in used])).filled:
                yield row
            number = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(at_row(number, _("This is too long for a name."))) from error
    raise BadInput(at_row(number, _("A quotation mark opens here and never closes.")))
