"""A board as it comes in a box: fixed parts, and double-sided tiles that are laid in the gaps.

Parts and tile faces are drawn like a forest, with one more character all round for the
half-branches that end at a seam.
"""

from collections.abc import Iterator
from itertools import permutations, product
from math import prod

from msgspec import Struct

from companion.games.crossing.forest import STEPS, TREE_MARKS, beside
from companion.games.crossing.rules import Edges
from companion.model.events import Side, Spot

Drawing = tuple[str, ...]
QUARTER_TURNS = range(4)
_OPPOSITE: dict[Side, Side] = {"east": "west", "south": "north"}


class BoardPart(Struct, frozen=True):
    at: Spot  # where the north-west corner of its drawing lies
    rows: Drawing


class Tile(Struct, frozen=True):
    faces: tuple[Drawing, ...]

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows of trees."""
        return max(map(len, self.faces[0])) // 2, len(self.faces[0]) // 2

    @property
    def turns(self) -> range:
        """An oblong tile fits its place only by half turns."""
        columns, rows = self.size
        return QUARTER_TURNS if columns == rows else QUARTER_TURNS[::2]


class Laid(Struct, frozen=True):
    tile: int
    face: int
    turns: int  # clockwise quarter turns


Layout = tuple[Laid, ...]  # one tile for each of the board's places


class Board(Struct, frozen=True):
    parts: tuple[BoardPart, ...]
    places: tuple[Spot, ...]
    tiles: tuple[Tile, ...]
    edges: Edges = Edges()

    def layouts(self) -> Iterator[Layout]:
        for tiles in self._picks():
            yield from product(*map(self.ways_to_lay, tiles))

    def count_layouts(self) -> int:
        ways = [len(tile.faces) * len(tile.turns) for tile in self.tiles]
        return sum(prod(ways[tile] for tile in tiles) for tiles in self._picks())

    def ways_to_lay(self, tile: int) -> list[Laid]:
        faces = range(len(self.tiles[tile].faces))
        return [Laid(tile, face, turns) for face, turns in product(faces, self.tiles[tile].turns)]

    def allows(self, layout: Layout) -> bool:
        tiles = {laid.tile for laid in layout if laid.tile in range(len(self.tiles))}
        complete = len(tiles) == len(layout) == len(self.places)
        return complete and all(laid in self.ways_to_lay(laid.tile) for laid in layout)

    def covered(self) -> dict[Spot, int]:
        """Each spot that a tile covers, with the index of its place."""
        return {
            (left + column, top + row): index
            for index, (left, top) in enumerate(self.places)
            for column, row in product(*map(range, self.tiles[0].size))
        }

    def lying(self, place: int, laid: Laid) -> BoardPart:
        return BoardPart(
            self.places[place], turned(self.tiles[laid.tile].faces[laid.face], laid.turns)
        )

    def forest(self, layout: Layout) -> Drawing:
        tiles = [self.lying(*pair) for pair in zip(range(len(self.places)), layout, strict=True)]
        return _join({spot: tree for part in (*self.parts, *tiles) for spot, tree in trees(part)})

    def without_tiles(self) -> Drawing:
        """The parts as one drawing, in which each place is filled with its number, from 1."""
        covered = self.covered()
        numbers = {
            spot: Tree(str(index + 1), {s for s in STEPS if beside(spot, s) not in covered})
            for spot, index in covered.items()
        }
        return _join({spot: tree for part in self.parts for spot, tree in trees(part)} | numbers)

    def _picks(self) -> Iterator[tuple[int, ...]]:
        return permutations(range(len(self.tiles)), len(self.places))


class Tree(Struct):
    mark: str
    halves: set[Side]


def trees(piece: BoardPart) -> Iterator[tuple[Spot, Tree]]:
    marks = {(x, y): mark for y, row in enumerate(piece.rows) for x, mark in enumerate(row)}
    for (x, y), mark in marks.items():
        if mark in TREE_MARKS:
            halves = {side for side in STEPS if marks.get(beside((x, y), side), " ") != " "}
            yield (piece.at[0] + x // 2, piece.at[1] + y // 2), Tree(mark, halves)


def turned(rows: Drawing, turns: int) -> Drawing:
    swap = str.maketrans("-|", "|-")
    for _ in range(turns):
        width = max(map(len, rows)) | 1  # the last half-branch may be a blank that was left off
        padded = [row.ljust(width) for row in reversed(rows)]
        rows = tuple("".join(column).translate(swap) for column in zip(*padded, strict=True))
    return rows


def _join(standing: dict[Spot, Tree]) -> Drawing:
    columns, rows = (max(axis) + 1 for axis in zip(*standing, strict=True))
    grid = [[" "] * (2 * columns - 1) for _ in range(2 * rows - 1)]
    for (column, row), tree in standing.items():
        grid[2 * row][2 * column] = tree.mark
        for side, back in _OPPOSITE.items():
            neighbour = standing.get(beside((column, row), side))
            if side in tree.halves and neighbour and back in neighbour.halves:
                x, y = beside((2 * column, 2 * row), side)
                grid[y][x] = "-" if side == "east" else "|"
    return tuple("".join(line).rstrip() for line in grid)
