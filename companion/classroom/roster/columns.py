"""Finds the header, and what each column holds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest

from companion.base.language import _
from companion.classroom.roster.cells import (
    group_name,
    is_data,
    is_wording,
    one_line,
    without_marker,
)
from companion.classroom.roster.limits import MAX_NAME_LENGTH
from companion.classroom.roster.reading import NAME_ROLES, Remark, Role, Row
from companion.classroom.roster.vocabulary import (
    header_strength,
    is_given_name,
    is_group_name,
    may_be_group_name,
    meaning_of,
    says,
)

TOP_ROWS = 40  # the header is among them
SAMPLE_ROWS = 200

Roles = dict[int, Role]  # by column
Columns = dict[int, list[str]]  # the cells that are not empty


def find_header(rows: Sequence[Row]) -> Row | None:
    best = max(rows[:TOP_ROWS], key=header_strength, default=None)
    if not best or not header_strength(best):
        return None
    for upper, lower in pairwise(rows[: TOP_ROWS + 1]):
        if best in (upper, lower) and _is_one_header(upper, lower):
            both = zip_longest(lower.cells, upper.cells, fillvalue="")
            return Row(lower.number, [below or above for below, above in both])
    return best


def _is_one_header(upper: Row, lower: Row) -> bool:
    """Such as "Name" and "Group", with "First" and "Last" below the first of them."""
    are_headings = all(map(meaning_of, upper.filled + lower.filled))
    return are_headings and lower.number == upper.number + 1 and len(lower.filled) > 1


def roles_by_header(header: Row, body: Sequence[Row]) -> tuple[Roles, list[Remark]]:
    columns = _columns(body)
    meanings = {n: meaning_of(cell) for n, cell in enumerate(header.cells) if cell}

    def headed(meaning: str) -> list[int]:
        found = [n for n in meanings if meanings[n] == meaning]
        is_filled = [n for n in found if n in columns]
        if meaning in ("group", "class"):
            return is_filled or found[:1]
        return _preferred(
            [n for n in is_filled if not all(map(is_data, columns[n]))], header, columns
        )

    first, last, whole = headed("first"), headed("last"), headed("name") or headed("child")
    named = [n for n in meanings if meanings[n] in NAME_ROLES]  # even if no name is below
    wanted: dict[Role, list[int]]
    if first and last:
        wanted = {"first": first, "last": last}
    elif first and whole and not _repeats(body, whole[0], first[0]):
        wanted = {"first": first, "last": whole}  # "Vorname" and "Name", "Prénom" and "Nom"
    elif last and whole and not _repeats(body, whole[0], last[0]):
        wanted = {"first": whole, "last": last}
    else:
        wanted = {"name": whole or first or last or named[:1]}
    wanted["group"] = headed("group")
    roles = {found[0]: role for role, found in wanted.items() if found}

    remarks = [Remark(header.number, doubt, unclear=True) for doubt in _doubts(wanted, body)]
    if last and not first + whole:
        remarks.append(Remark(header.number, _("No column is headed “First name”.")))
    if any(len(set(columns.get(n, ()))) > 1 for n in headed("class")):
        text = _("The list names several classes. All of its children are read as one class.")
        remarks.append(Remark(header.number, text))
    return roles, remarks


def _doubts(wanted: dict[Role, list[int]], body: Sequence[Row]) -> list[str]:
    doubts = []
    if body and not any(wanted.get(role) for role in NAME_ROLES):
        doubts.append(_("No column with names is headed “Name”, “First name” or “Last name”."))
    for found in wanted.values():
        if len(found) > 1:
            text = _("Columns {one} and {other} have the same meaning. Keep one of them.")
            doubts.append(text.format(one=found[0] + 1, other=found[1] + 1))
    return doubts


def _preferred(found: list[int], header: Row, columns: Columns) -> list[int]:
    """A column such as "Rufname" wins over "Vorname", unless it has gaps."""
    called = [n for n in found if says(header.cells[n], "called")]
    is_a_pair = len(found) == 2 and len(called) == 1
    return [max(found, key=lambda n: (len(columns[n]), n in called))] if is_a_pair else found


def roles_by_content(body: Sequence[Row], last_first: bool) -> tuple[Roles, list[Remark]]:
    """For a list with no header. `last_first` decides the order where nothing else does."""
    columns = _columns(body)
    worded = [n for n, cells in columns.items() if _mostly(is_wording, cells)]
    names = [n for n in worded if not _holds_groups(columns[n]) and not _is_code(columns[n])]
    names = names or worded[:1] or list(columns)[:1]
    if len(names) > 1 and _holds_whole_names(body, names[0], names[1]):
        names, spare = names[:1], names[1:]
    else:
        names, spare = names[:2], names[2:]
    if len(names) == 2 and _is_last_first(body, names[0], names[1], otherwise=last_first):
        names.reverse()
    kinds: tuple[Role, ...] = ("first", "last") if len(names) == 2 else ("name",)
    roles = dict(zip(names, kinds, strict=False))
    groups = [
        n
        for n, cells in columns.items()
        if n not in names and (n in spare or _holds_groups(cells)) and not _is_aside(n, columns)
    ]
    if groups:
        roles[groups[0]] = "group"
    if len(columns) < 2:
        return roles, []
    if len(groups) > 1 or any(_mostly(is_given_name, columns[n]) for n in spare):
        text = _("It is unclear what the columns hold. Add a header, such as “Name” and “Group”.")
        return roles, [Remark(body[0].number, text, unclear=True)]
    if _share_rows(body[0], [columns[n] for n in names]):
        text = _("Several children seem to share a row. Give each child a row.")
        return roles, [Remark(body[0].number, text, unclear=True)]
    doubted = [n for n in names if len(names) == 2 and not groups and _may_hold_groups(columns[n])]
    if doubted:
        row = next(row for row in body if row.cell(doubted[0]))
        text = _("Is “{text}” a last name or a group? Add a header, such as “Name” and “Group”.")
        cell = one_line(row.cell(doubted[0]))[:MAX_NAME_LENGTH]
        return roles, [Remark(row.number, text.format(text=cell), unclear=True)]
    return roles, [Remark(body[0].number, _("There is no header, so the columns are a guess."))]


def _share_rows(first: Row, names: list[list[str]]) -> bool:
    """A column for each group, a line such as "Group 1: Mia, Ben", or first names side by side."""
    label, _colon, after = first.filled[0].partition(":")
    if after and is_group_name(label):
        return True
    if len(first.filled) > 1 and all(map(is_group_name, first.filled)):
        return True
    given = [sum(map(is_given_name, cells)) for cells in names]
    return len(names) > 1 and min(given) >= max(2, min(map(len, names)) / 4)


def _columns(body: Sequence[Row]) -> Columns:
    columns: Columns = {}
    for row in body[:SAMPLE_ROWS]:
        for n, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(n, []).append(group_name(without_marker(cell)))
    return dict(sorted(columns.items()))


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _repeats(body: Sequence[Row], whole: int, part: int) -> bool:
    """Whether one column's names hold the other's already."""
    rows = [row for row in body[:SAMPLE_ROWS] if row.cell(part) not in ("", row.cell(whole))]
    inside = (f" {row.cell(part)} " in f" {row.cell(whole).replace(',', ' ')} " for row in rows)
    return 2 * sum(inside) > len(rows)


def _holds_groups(cells: list[str]) -> bool:
    if _mostly(is_group_name, cells):
        return True
    if all(map(may_be_group_name, cells)) and any(map(is_group_name, cells)):
        return True
    repeats = len(cells) >= 4 and 2 * len(set(cells)) <= len(cells)
    return repeats and _mostly(is_wording, cells) and not _mostly(is_given_name, cells)


def _may_hold_groups(cells: list[str]) -> bool:
    """In a short list, a group of three looks just like three siblings."""
    counts = Counter(map(str.casefold, cells))
    telling = sum(counts[cell.casefold()] > 1 or is_group_name(cell) for cell in cells)
    return 2 * telling >= len(cells) and not _mostly(is_given_name, cells)


def _is_code(cells: list[str]) -> bool:
    return _mostly(re.compile(r"\S*\d\S*").fullmatch, cells)


def _is_aside(column: int, columns: Columns) -> bool:
    """Running numbers, or girls and boys."""
    cells = [cell.rstrip(".)").casefold() for cell in columns[column]]
    counts = all(map(str.isdigit, cells)) and len(set(cells)) == len(cells)
    is_sex = set(cells) <= set("mfwdg") and len(set(cells)) > 1
    return (counts and (column == min(columns) or len(cells) > 8)) or is_sex


def _holds_whole_names(body: Sequence[Row], column: int, beside: int) -> bool:
    rows = [row for row in body[:SAMPLE_ROWS] if row.cell(beside)]
    if _mostly(is_given_name, [row.cell(beside) for row in rows]):
        return all(" " in row.cell(n) for row in rows for n in (column, beside))
    return _mostly(lambda name: " " in name, [without_marker(row.cell(column)) for row in rows])


def _is_last_first(body: Sequence[Row], left: int, right: int, otherwise: bool) -> bool:
    """Surnames in capitals tell, and failing that, well-known first names."""
    rows = [row for row in body[:SAMPLE_ROWS] if row.cell(left) and row.cell(right)]

    def lead(test: Callable[[str], bool]) -> int:
        return sum(test(without_marker(r.cell(left))) - test(r.cell(right)) for r in rows)

    if 2 * abs(capitals := lead(str.isupper)) > len(rows):
        return capitals > 0
    given = lead(is_given_name)
    return given < 0 if 10 * abs(given) > len(rows) else otherwise
