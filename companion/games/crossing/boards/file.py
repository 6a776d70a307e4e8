"""The board file of docs/reference/files.md. The store keeps boards in the same form."""

import json
import unicodedata
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct

from companion.base.errors import BadInput
from companion.base.language import _
from companion.base.text import decode, is_visible, parse_json
from companion.games.crossing.boards.board import Board, BoardPart, Drawing, Tile
from companion.games.crossing.boards.drawing import (
    PLACE_MARKS,
    Size,
    checked_board,
    checked_face,
    drawn,
    marks_in,
    places_in,
)
from companion.games.crossing.forest import STEPS
from companion.games.crossing.rules import Edges

FORMAT = 1
MAX_BYTES = 100_000
MAX_NAME_LENGTH = 60
MAX_TILES = 8
FACES = "AB"


class BoardFile(Struct, frozen=True):
    format: int
    name: str
    edges: Edges
    rows: Drawing
    tiles: tuple[dict[str, Drawing], ...]  # each face under its letter

    @classmethod
    def of(cls, board: Board, name: str) -> "BoardFile":
        tiles = tuple(dict(zip(FACES, tile.faces, strict=False)) for tile in board.tiles)
        return cls(FORMAT, name, board.edges, drawn(marks_in(board.without_tiles())), tiles)

    @property
    def board(self) -> Board:
        marks = marks_in(self.rows).items()
        fixed = {(x + 1, y + 1): mark for (x, y), mark in marks if mark not in PLACE_MARKS}
        part = BoardPart((0, 0), drawn(fixed, (len(self.rows[0]) + 2, len(self.rows) + 2)))
        tiles = tuple(Tile(tuple(tile.values())) for tile in self.tiles)
        return Board((part,), places_in(self.rows)[0], tiles, self.edges)

    def written(self) -> bytes:
        """With each row of a drawing on a line of its own."""
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


def read_board(data: bytes) -> BoardFile:
    if len(data) > MAX_BYTES:
        problem = _("A board file has at most {size} kB, and this one is larger.")
        raise BadInput(problem.format(size=MAX_BYTES // 1000))
    return parse_board(parse_json(decode(data)))


def parse_board(data: object) -> BoardFile:
    """Checks decoded JSON, and pads its drawings."""
    if not isinstance(data, dict) or "format" not in {key.strip().lower() for key in data}:
        raise BadInput(_('This is not a board file: it has no "format".'))
    _check_format(data.get("format", FORMAT))  # a misspelt key is named next
    _object(_("The board file"), data, ("format", "name", "edges", "rows"), optional=("tiles",))
    rows = checked_board(_rows("rows", data["rows"]))
    places, size = places_in(rows)
    tiles = _tiles(data.get("tiles", []), len(places), size)
    return BoardFile(FORMAT, _name(data["name"]), _edges(data["edges"]), rows, tiles)


def _check_format(number: object) -> None:
    if type(number) is int and number > FORMAT:
        problem = _("This board is from a newer Woodlight (format {found}). Update this one first.")
        raise BadInput(problem.format(found=_shown(number)))
    if type(number) is not int or number != FORMAT:
        raise _unexpected("format", [FORMAT], number)


def _name(value: object) -> str:
    name = " ".join(value.split()) if isinstance(value, str) else ""
    if (
        len(name) > MAX_NAME_LENGTH
        or not is_visible(name)
        or "Cc" in map(unicodedata.category, name)
    ):
        problem = _("{place}: expected 1 to {most} printable characters, found {found}.")
        raise BadInput(problem.format(place="name", most=MAX_NAME_LENGTH, found=_shown(value)))
    return name


def _edges(value: object) -> Edges:
    sides = {}
    for kind, side in _object("edges", value, Edges().by_kind()).items():
        if not isinstance(side, str) or side.strip().lower() not in STEPS:
            raise _unexpected(f"edges.{kind}", STEPS, side)
        sides[kind] = side.strip().lower()
    if len(set(sides.values())) < len(sides):
        raise BadInput(_("{place}: each needs a side of its own.").format(place="edges"))
    return msgspec.convert(sides, Edges)


def _tiles(value: object, places: int, size: Size) -> tuple[dict[str, Drawing], ...]:
    if not isinstance(value, list):
        problem = _("{place}: expected a list, found {found}.")
        raise BadInput(problem.format(place="tiles", found=_shown(value)))
    if value and not places:
        raise BadInput(_("{place}: the board has no place for a tile.").format(place="tiles"))
    if not places <= len(value) <= MAX_TILES:
        problem = _("{place}: this board takes {least} to {most} tiles, but the file has {found}.")
        raise BadInput(
            problem.format(place="tiles", least=places, most=MAX_TILES, found=len(value))
        )
    return tuple(_tile(number, tile, size) for number, tile in enumerate(value, start=1))


def _tile(number: int, value: object, size: Size) -> dict[str, Drawing]:
    place = _("Tile {label}").format(label=number)
    faces = _object(place, value, ("A",), optional=("B",))
    return {
        letter: checked_face(place + letter, _rows(place + letter, faces[letter]), size)
        for letter in sorted(faces)
    }


def _rows(place: str, value: object) -> Drawing:
    for row in value if isinstance(value, list) else [value]:
        if not isinstance(row, str) or row is value:
            problem = _("{place}: expected a list of rows in quotes, found {found}.")
            raise BadInput(problem.format(place=place, found=_shown(row)))
    return msgspec.convert(value, Drawing)


def _object(
    place: str, value: object, needed: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    known = [*needed, *optional]
    if not isinstance(value, dict):
        problem = _("{place}: expected an object with the keys {keys}, found {found}.")
        raise BadInput(problem.format(place=place, keys=", ".join(known), found=_shown(value)))
    for key in value:
        if key not in known:
            problem = _("{place}: the key {key} is unknown; the keys are {keys}.")
            raise BadInput(problem.format(place=place, key=_shown(key), keys=", ".join(known)))
    for key in needed:
        if key not in value:
            problem = _("{place}: the key {key} is missing.")
            raise BadInput(problem.format(place=place, key=_shown(key)))
    return value


def _unexpected(place: str, choices: Collection[object], found: object) -> BadInput:
    problem = _("{place}: expected one of {expected}, found {found}.")
    expected = ", ".join(map(_shown, choices))
    return BadInput(problem.format(place=place, expected=expected, found=_shown(found)))


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else f"{text[:39]}…"
