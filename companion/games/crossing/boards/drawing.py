"""The drawings in a board file: rows of text, with a mark for each tree, branch and place."""

from collections.abc import Collection
from itertools import product

from companion.base.errors import BadInput
from companion.base.language import _
from companion.games.crossing.boards.board import Drawing
from companion.games.crossing.forest import TREE_MARKS
from companion.model.events import Spot

MAX_TREES_A_SIDE = 16
PLACE_MARKS = "1234"

Marks = dict[Spot, str]  # by character and row, from 0; blanks are left out
Size = tuple[int, int]


def marks_in(rows: Drawing) -> Marks:
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def drawn(marks: Marks, size: Size | None = None) -> Drawing:
    """Rows of one length: `size` characters across and down, or as many as the marks need."""
    width, height = size or (max(axis) + 1 for axis in zip(*marks, strict=True))
    return tuple("".join(marks.get((x, y), " ") for x in range(width)) for y in range(height))


def checked_board(rows: Drawing) -> Drawing:
    marks, room = marks_in(rows), 2 * MAX_TREES_A_SIDE - 1
    if any(max(at) >= room for at in marks):
        problem = _("{place}: a board has at most {most} trees a side.")
        raise BadInput(problem.format(place="rows", most=MAX_TREES_A_SIDE))
    _check_marks("rows", marks, TREE_MARKS + PLACE_MARKS, margin=0)
    _check_branches("rows", marks, rim=())
    for mark in "SH":
        if (count := list(marks.values()).count(mark)) != 1:
            problem = _("{place}: needs one S (start) and one H (home), but has {count} × {mark}.")
            raise BadInput(problem.format(place="rows", count=count, mark=mark))
    return drawn(marks)


def checked_face(place: str, rows: Drawing, size: Size) -> Drawing:
    marks = marks_in(rows)
    width, height = 2 * size[0] + 1, 2 * size[1] + 1
    for x, y in marks:
        if x >= width or y >= height:
            problem = _("{place}: this lies outside a tile of {columns} × {rows} trees.")
            raise BadInput(problem.format(place=_at(place, x, y), columns=size[0], rows=size[1]))
    _check_marks(place, marks, "o", margin=1)
    if len(rows) < height:
        problem = _("{place}: expected {expected} rows, found {found}.")
        raise BadInput(problem.format(place=place, expected=height, found=len(rows)))
    around = product(range(-1, width + 1), range(-1, height + 1))
    _check_branches(
        place, marks, rim={(x, y) for x, y in around if x in (-1, width) or y in (-1, height)}
    )
    return drawn(marks, (width, height))


def places_in(rows: Drawing) -> tuple[tuple[Spot, ...], Size]:
    """The north-west corner of each place, and the size that they share, in trees."""
    marks = marks_in(rows)
    corners, sizes = [], []
    for number in PLACE_MARKS[: len(set(marks.values()) & set(PLACE_MARKS))]:
        spots = [(x // 2, y // 2) for (x, y), mark in marks.items() if mark == number]
        if not spots:
            problem = _("{place}: tile place {number} is missing; number them from 1.")
            raise BadInput(problem.format(place="rows", number=number))
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*spots, strict=True))
        corners.append((left, top))
        sizes.append((right - left + 1, bottom - top + 1))
        if len(spots) != sizes[-1][0] * sizes[-1][1]:
            problem = _("{place}: tile place {number} is not a rectangle.")
            raise BadInput(problem.format(place="rows", number=number))
        if sizes[-1] != sizes[0]:
            problem = _("{place}: tile place {number} has another shape than place 1.")
            raise BadInput(problem.format(place="rows", number=number))
    return tuple(corners), sizes[0] if sizes else (0, 0)


def _check_marks(place: str, marks: Marks, standing: str, margin: int) -> None:
    allowed = {(0, 0): standing, (1, 0): "-", (0, 1): "|", (1, 1): ""}
    for (x, y), mark in marks.items():
        fitting = allowed[(x + margin) % 2, (y + margin) % 2]
        if mark not in fitting:
            problem = _("{place}: expected one of {expected}, found {found}.")
            expected = ", ".join(map(repr, fitting + " "))
            raise BadInput(
                problem.format(place=_at(place, x, y), expected=expected, found=repr(mark))
            )


def _check_branches(place: str, marks: Marks, rim: Collection[Spot]) -> None:
    """A half-branch leads from a tree to a tile's place, or to the `rim` around a tile."""
    for (x, y), mark in marks.items():
        if mark in "-|":
            ends = [(x - 1, y), (x + 1, y)] if mark == "-" else [(x, y - 1), (x, y + 1)]
            held = all(end in marks or end in rim for end in ends)
            if not held or not any(marks.get(end, " ") in TREE_MARKS for end in ends):
                problem = _("{place}: a branch must lead from a tree to a tree or a seam.")
                raise BadInput(problem.format(place=_at(place, x, y)))


def _at(place: str, x: int, y: int) -> str:
    where = _("{place}, row {row}, character {character}")
    return where.format(place=place, row=y + 1, character=x + 1)
