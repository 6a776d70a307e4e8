import csv
import io

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from companion.base.errors import BadInput
from companion.classroom.roster.limits import MAX_NAME_LENGTH
from tests.companion.classroom.roster.lists import children, reading_of, unzipped, workbook, zipped
from tests.fuzz.odd import tries

quick = tries(60)

SCRAPS = [
    *'\n\n\n,;\t" |#-=',
    *("Name", "Vorname", "Nom", "Kind", "Gruppe", "Group 1", "Klasse", "sep=", "Total", "Nr"),
    *("Mia", "WEISS", "Zoë Li", "1.", "12", "A", "?", "\r", "\ufeff", "\x1b"),
]
PARTS = unzipped(workbook(Class=[["Name", "Group"], ["Mia", 1], ["=1+1", 2.5]]))


def is_read_or_refused(data, *corrections):
    try:
        reading = reading_of(data, *corrections)
    except BadInput as error:
        return "\n" not in str(error)
    msgspec.json.encode(reading)
    for pupil in reading.pupils:
        assert 0 < len(pupil.name) <= MAX_NAME_LENGTH
        assert pupil.name == " ".join(pupil.name.split())
    assert all(entry.taken or entry.remark for entry in reading.entries)
    return reading.pupils or any(remark.unclear for remark in reading.all_remarks)


@quick
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes(data):
    assert is_read_or_refused(data)


@quick
@given(
    st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join),
    st.lists(st.sampled_from(["name", "first", "last", "group", "unused"]), max_size=4),
)
def test_scraps_of_lists_with_any_columns_chosen(text, roles):
    assert is_read_or_refused(text)
    assert is_read_or_refused(text, None, roles)


@quick
@given(
    st.sampled_from(sorted(PARTS)), st.integers(0, 999), st.integers(0, 9), st.binary(max_size=4)
)
def test_a_workbook_damaged_anywhere(part, thousandths, lost, added):
    at = len(PARTS[part]) * thousandths // 1000
    damaged = PARTS[part][:at] + added + PARTS[part][at + lost :]
    assert is_read_or_refused(zipped(PARTS | {part: damaged}))


WORDS = st.text("aeinrsäéß'-", min_size=2, max_size=9).map("Qu{}".format)


@quick
@given(
    st.lists(st.tuples(WORDS, WORDS, WORDS), min_size=1, max_size=6),
    st.permutations(range(3)),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_list_with_a_header_comes_back_whole(rows, order, separator, encoding, quoting):
    rows = [(first, last, group.lower()) for first, last, group in rows]
    text = io.StringIO()
    table = [[row[n] for n in order] for row in [("Prénom", "Nom", "Groupe"), *rows]]
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(table)
    read = children(text.getvalue().encode(encoding))
    expected = [(f"{first} {last}", group.casefold()) for first, last, group in rows]
    assert [(name, group.casefold()) for name, group in read] == expected
