"""Decides for each row of a sheet whether it is a child, and which."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from msgspec.structs import replace

from companion.base.language import _
from companion.classroom.roster import cells, vocabulary
from companion.classroom.roster.columns import find_header, roles_by_content, roles_by_header
from companion.classroom.roster.limits import MAX_NAME_LENGTH
from companion.classroom.roster.reading import (
    NAME_ROLES,
    Choices,
    Column,
    Entry,
    Reading,
    Remark,
    Role,
    Row,
    Sheet,
)
from companion.classroom.roster.text import LAST_FIRST
from companion.classroom.roster.vocabulary import says

_NAMING = (*NAME_ROLES, "child")
_UNUSUAL = re.compile(r'[=+@<>;:,/\\|*#?!&"\d]|(\S+ ){6}')


def read_sheet(sheet: Sheet, chosen: Choices) -> Reading:
    header = find_header(sheet.rows)
    if header:
        top = [row for row in sheet.rows if row.number <= header.number]
    else:
        top = max(list(takewhile(_is_title, sheet.rows[:-1])), _above_table(sheet.rows), key=len)
    below = sheet.rows[len(top) :]
    asides = {row.number: why for row in below if (why := _why_no_child(row, header))}
    asides |= {row.number: _("Skipped: a title.") for row in _later_titles(below, header)}
    asides |= dict(_ruled_out(below, header)) if header else {}
    body = [row for row in below if row.number not in asides and not _is_section(row)]
    if chosen.roles:
        roles, remarks = dict(enumerate(chosen.roles)), list[Remark]()
    elif header:
        roles, remarks = roles_by_header(header, body)
    else:
        roles, remarks = roles_by_content(body, last_first=sheet.separator == LAST_FIRST)

    width = len(header.cells) if header and sheet.separator and not chosen.roles else None
    titles = _titles(top[:-1] if header else top, header, roles)
    entries = [*titles, *_entries(below, asides, roles, width)]
    last_first = _is_last_first(entries, header) if chosen.last_first is None else chosen.last_first
    if last_first and "name" in roles.values():
        entries = [_turned(entry) for entry in entries]
    apart = _standing_apart(body, has_header=header is not None)
    entries = [replace(entry, remark=entry.remark or apart.get(entry.row)) for entry in entries]
    reading = Reading(sheet.name, _describe(header, body, roles), entries, remarks, last_first)
    if not reading.pupils and not any(remark.unclear for remark in reading.all_remarks):
        remarks.append(Remark(sheet.rows[-1].number, _("The list ends without a name."), True))
    return reading


def _text(row: Row) -> str:
    return cells.one_line(" ".join(row.filled))


def _is_title(row: Row) -> bool:
    """With no header to go by, only its words tell a title from a child."""
    first = row.filled[0]
    is_title = vocabulary.is_title(first) and not vocabulary.is_given_name(first)
    is_beside_a_name = any(map(vocabulary.is_given_name, row.filled))
    return is_title and not is_beside_a_name and not _is_section(row)


def _later_titles(rows: list[Row], header: Row | None) -> Iterator[Row]:
    """Each page or class of a long list may bring its title again, along with the header."""
    is_above_header = False
    for row in reversed(rows):
        if is_above_header and _is_title(row):
            yield row
        else:
            is_above_header = _repeats(row, header)


def _repeats(row: Row, header: Row | None) -> bool:
    return header is not None and cells.folded(_text(row)) == cells.folded(_text(header))


def _above_table(rows: list[Row]) -> list[Row]:
    """A few lone cells on top are titles by their shape, if the rest is plainly a table."""
    lone = list(takewhile(lambda row: len(row.filled) == 1, rows))
    rest = rows[len(lone) :]
    if not 0 < len(lone) <= 3 or len(rest) < 2 or any(map(_is_section, lone)):
        return []
    if any(vocabulary.is_given_name(row.filled[0]) for row in lone):
        return []
    is_set_off = rest[0].number > lone[-1].number + 1
    narrowest = min((len(row.filled) for row in rest if not _why_no_child(row, None)), default=0)
    return lone if narrowest >= (2 if is_set_off else 3) else []


def _titles(rows: list[Row], header: Row | None, roles: dict[int, Role]) -> Iterator[Entry]:
    """Sorting a list can move its header down, and a new child may be typed in at the very top."""
    unknown = [row for row in rows if not _is_plainly_no_child(row)]
    children = _children_above(header, unknown) if header else []
    for row in rows:
        if row in children:
            why = _("This looks like a child, but stands above the header.")
            skipped, read = _skipped(row, why, True), next(_entries([row], {}, roles, None))
            yield replace(skipped, name=read.name or skipped.name, group=read.group)
        elif row in unknown and _words_if_a_name(row):
            yield _skipped(row, _("Skipped as a title, but it could be a child."))
        else:
            yield _skipped(row, _("Skipped: a title."))


def _is_plainly_no_child(row: Row) -> bool:
    first = row.filled[0]
    if vocabulary.is_title(first) and cells.is_wording(first) and len(first) > len("10b"):
        return True
    is_heading = vocabulary.header_strength(row) > 0 or _is_section(row)
    return is_heading or _is_title(row) or _why_no_child(row, None) is not None


def _children_above(header: Row, rows: list[Row]) -> list[Row]:
    """Known by a first name, or by having the list's shape with no blank row in between."""
    at = {row.number: row for row in rows}
    upwards = (at.get(number) for number in range(header.number - 1, 0, -1))
    run = [row for row in takewhile(bool, upwards) if row]
    alike = [row for row in run if len(row.filled) >= len(header.filled) and _words_if_a_name(row)]
    if sum(map(_words_if_a_name, alike)) < 2:  # such as "Sunflowers"
        alike = []
    return [row for row in rows if row in alike or any(map(vocabulary.is_given_name, row.filled))]


def _words_if_a_name(row: Row) -> int:
    texts = [cells.without_marker(cell) for cell in row.filled if cells.is_wording(cell)]
    is_name = texts and not _UNUSUAL.search(texts[0].replace(",", "")) and not texts[0].islower()
    return len(" ".join(texts).split()) if is_name else 0


def _standing_apart(body: Sequence[Row], has_header: bool) -> dict[int, Remark]:
    """A title or a footer in words that we do not know shows only by the blank row beside it."""
    gaps = [below.number - above.number > 1 for above, below in pairwise(body)]
    if len(body) < 3 or any(gaps[1:-1]):
        return {}
    ends = [body[0]] * (gaps[0] and not has_header) + [body[-1]] * gaps[-1]
    text = _("This row stands apart from the others. It is read as a child.")
    return {row.number: Remark(row.number, text) for row in ends if len(row.filled) == 1}


def _is_section(row: Row) -> bool:
    return len(row.filled) == 1 and vocabulary.is_section(row.filled[0])


def _why_no_child(row: Row, header: Row | None) -> str | None:
    text = _text(row)
    if _repeats(row, header):
        return _("Skipped: the header again.")
    if len(row.filled) == 1 and vocabulary.meaning_of(text) == "name":
        return _("Skipped: the header again.")
    if vocabulary.is_footer(text) and not any(map(vocabulary.is_given_name, row.filled)):
        return _("Skipped: a footer or a remark.")
    if re.fullmatch(r"[\W_]+|\d{1,3}[.)]?", text) and not re.search("[?\ufffd]", text):
        return _("Skipped: there is no name in it.")
    return None


def _headed(header: Row | None, heading: str) -> list[int]:
    return [n for n, cell in enumerate(header.cells if header else ()) if says(cell, heading)]


def _ruled_out(rows: list[Row], header: Row) -> Iterator[tuple[int, str]]:
    """A school system's export may list grown-ups too, or a child once for each contact."""
    roles = _headed(header, "role")
    ids, seen = _headed(header, "id")[:1], set()
    names = [n for n, cell in enumerate(header.cells) if vocabulary.meaning_of(cell) in _NAMING]
    for row in rows:
        identity = tuple(map(row.cell, ids + names))
        if role := next((r for r in map(row.cell, roles) if says(r, "grown-up")), None):
            yield row.number, _("Skipped: the role is “{text}”.").format(text=role[:40])
        elif ids and not any(identity):
            yield row.number, _("Skipped: there is no name in it.")
        elif ids and identity[0] and any(identity[1:]) and identity in seen:
            yield row.number, _("Skipped: the same child again.")
        seen.add(identity)


def _skipped(row: Row, why: str, unclear: bool = False) -> Entry:
    text = _text(row)[:MAX_NAME_LENGTH]
    return Entry(row.number, text, taken=False, remark=Remark(row.number, why, unclear))


def _entries(
    rows: Sequence[Row], asides: dict[int, str], roles: dict[int, Role], width: int | None
) -> Iterator[Entry]:
    used = {role: [n for n in roles if roles[n] == role] for role in (*NAME_ROLES, "group")}
    section = ""
    spellings: dict[str, str] = {}  # "red" is the group "Red"
    for row in rows:
        if row.number in asides:
            yield _skipped(row, asides[row.number])
        elif _is_section(row) and not any(row.cell(n) for n in used["group"]):
            section = _text(row).rstrip(": ")[:MAX_NAME_LENGTH]
            yield _skipped(row, _("Read as the group of the children below it."))
        else:
            parts = [row.cell(n) for role in NAME_ROLES for n in used[role]]
            group = cells.group_name(" ".join(row.cell(n) for n in used["group"])) or section
            group = spellings.setdefault(group.casefold(), group)
            yield _child(
                row, parts, group or None, overflows=bool(width and any(row.cells[width:]))
            )


def _child(row: Row, parts: list[str], group: str | None, overflows: bool) -> Entry:
    written = " ".join(cells.without_marker(part) for part in parts if part)
    name = cells.one_line(written)
    if not name:
        missing = Remark(row.number, _("The name is missing."), unclear=True)
        return Entry(row.number, "", group and group[:MAX_NAME_LENGTH], False, missing)
    if max(len(name), len(group or "")) > MAX_NAME_LENGTH:
        return _skipped(row, _("This is too long for a name."), unclear=True)
    if cells.is_data(name) or all(vocabulary.meaning_of(p) in NAME_ROLES for p in parts if p):
        return _skipped(row, _("“{text}” is not a name.").format(text=name), unclear=True)
    turned = cells.turned_at_comma(name) if sum(map(bool, parts)) == 1 else name
    if doubt := _doubt(written, overflows):
        return Entry(row.number, name, group, remark=Remark(row.number, doubt, unclear=True))
    note = _note(row, turned, parts) or (_turned_round(name) if turned != name else None)
    remark = Remark(row.number, note) if note else None
    return Entry(row.number, turned, group, remark=remark, is_turned=turned != name)


def _doubt(written: str, overflows: bool) -> str | None:
    if overflows:
        return _("It has more cells than the header. Is there a stray comma or semicolon?")
    if written.count("\n") > 1:
        return _("One cell holds several lines. Give each child a row.")
    if "\ufffd" in written:
        text = _("Letters in “{text}” were garbled. Save the list as CSV in UTF-8.")
        return text.format(text=cells.one_line(written))
    return None


def _note(row: Row, name: str, parts: list[str]) -> str | None:
    if row.hidden:
        return _("This row is hidden in the workbook. It is read all the same.")
    if _UNUSUAL.search(name) or any("\n" in part for part in parts):
        return _("“{text}” is unusual for a name. It is kept as it is.").format(text=name)
    if not all(parts) and " " not in name:
        return _("“{text}” has only one part of a name.").format(text=name)
    return None


def _turned_round(name: str) -> str:
    return _("“{text}” is read with the last name first.").format(text=name)


def _is_last_first(entries: list[Entry], header: Row | None) -> bool:
    """By the header, or if most surnames are in capitals: "TJ Miller" alone is left as he is."""
    names = [entry.name for entry in entries if entry.taken]
    in_capitals = sum(cells.turned_at_capitals(name) != name for name in names)
    return 2 * in_capitals > len(names) or bool(_headed(header, "last first"))


def _turned(entry: Entry) -> Entry:
    remark = Remark(entry.row, _turned_round(entry.name))
    if not entry.taken or entry.is_turned or cells.turned(entry.name) == entry.name:
        return entry
    return replace(entry, name=cells.turned(entry.name), remark=entry.remark or remark)


def _describe(header: Row | None, body: Sequence[Row], roles: dict[int, Role]) -> list[Column]:
    samples: dict[int, str] = {}
    for row in reversed(body):
        samples |= {n: cell for n, cell in enumerate(row.cells) if cell}
    return [
        Column(
            cells.one_line(header.cell(n))[:MAX_NAME_LENGTH] if header else "",
            cells.one_line(samples.get(n, ""))[:MAX_NAME_LENGTH],
            roles.get(n, "unused"),
        )
        for n in range(max(samples, default=-1) + 1)
    ]
