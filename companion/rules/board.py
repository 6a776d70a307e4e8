"""A board as it comes in a box: fixed parts, and double-sided tiles that are laid in the gaps.

Parts and tile faces are drawn like a forest, with one more character all round for the
half-branches that end at a seam.
"""

from collections.abc import Iterator
from itertools import permutations, product

from msgspec import Struct

from companion.rules.forest import STEPS, TREE_MARKS, Side, Spot, beside
from companion.rules.options import Edges

Drawing = tuple[str, ...]
QUARTER_TURNS = range(4)
_OPPOSITE: dict[Side, Side] = {"east": "west", "south": "north"}


class Part(Struct, frozen=True):
    at: Spot  # where the north-west corner of its drawing lies
    rows: Drawing


class Tile(Struct, frozen=True):
    faces: tuple[Drawing, ...]  # square


class Laid(Struct, frozen=True):
    tile: int
    face: int
    turns: int  # clockwise quarter turns


Layout = tuple[Laid, ...]  # one tile for each of the board's places


class Board(Struct, frozen=True):
    parts: tuple[Part, ...]
    places: tuple[Spot, ...]
    tiles: tuple[Tile, ...]
    edges: Edges = Edges()

    def layouts(self) -> Iterator[Layout]:
        for tiles in permutations(range(len(self.tiles)), len(self.places)):
            yield from product(*map(self._ways_to_lay, tiles))

    def forest(self, layout: Layout) -> Drawing:
        pieces = list(self.parts)
        for place, laid in zip(self.places, layout, strict=True):
            pieces.append(Part(place, _turned(self.tiles[laid.tile].faces[laid.face], laid.turns)))
        return _join({spot: tree for piece in pieces for spot, tree in _trees(piece)})

    def _ways_to_lay(self, tile: int) -> list[Laid]:
        faces = range(len(self.tiles[tile].faces))
        return [Laid(tile, face, turns) for face, turns in product(faces, QUARTER_TURNS)]


class _Tree(Struct):
    mark: str
    halves: set[Side]


def _trees(piece: Part) -> Iterator[tuple[Spot, _Tree]]:
    marks = {(x, y): mark for y, row in enumerate(piece.rows) for x, mark in enumerate(row)}
    for (x, y), mark in marks.items():
        if mark in TREE_MARKS:
            halves = {side for side in STEPS if marks.get(beside((x, y), side), " ") != " "}
            yield (piece.at[0] + x // 2, piece.at[1] + y // 2), _Tree(mark, halves)


def _turned(rows: Drawing, turns: int) -> Drawing:
    swap = str.maketrans("-|", "|-")
    for _ in range(turns):
        square = [row.ljust(len(rows)) for row in reversed(rows)]
        rows = tuple("".join(column).translate(swap) for column in zip(*square, strict=True))
    return rows


def _join(trees: dict[Spot, _Tree]) -> Drawing:
    columns, rows = (max(axis) + 1 for axis in zip(*trees, strict=True))
    grid = [[" "] * (2 * columns - 1) for _ in range(2 * rows - 1)]
    for (column, row), tree in trees.items():
        grid[2 * row][2 * column] = tree.mark
        for side, back in _OPPOSITE.items():
            neighbour = trees.get(beside((column, row), side))
            if side in tree.halves and neighbour and back in neighbour.halves:
                x, y = beside((2 * column, 2 * row), side)
                grid[y][x] = "-" if side == "east" else "|"
    return tuple("".join(line).rstrip() for line in grid)
