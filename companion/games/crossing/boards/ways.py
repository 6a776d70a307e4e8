"""Whether Pirouette can get home, with the luckiest cards.

A board has hundreds of layouts, so sets of trees are integers here, one bit a tree, and a step
is a shift.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Literal

from companion.games.crossing.boards.board import Board, BoardPart, Laid, Layout, trees
from companion.games.crossing.boards.drawing import MAX_TREES_A_SIDE
from companion.games.crossing.forest import STEPS
from companion.games.crossing.rules import CARD_COUNTS, CARDS
from companion.model.events import Side

Way = Literal["branches", "jumps", "none"]

MAX_CHECKED = 1000  # layouts; of more than that, a sample is checked

_STRIDE = MAX_TREES_A_SIDE + 1  # a spare column, so that no step wraps into the next row
_BACK: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}

_Bits = dict[str, int]  # the trees with each mark, and those with a half-branch to each side


@dataclass(frozen=True)
class Survey:
    layouts: int
    checked: int
    need_jumps: int
    dead_ends: tuple[Layout, ...]


class BoardRoutes:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._parts = [_bits(part) for part in board.parts]
        self._tiles: dict[tuple[int, Laid], _Bits] = {}

    def survey(self) -> Survey:
        count = self._board.count_layouts()
        layouts = self._board.layouts() if count <= MAX_CHECKED else self._shuffled(Random(0))
        ways = {layout: self.home(layout) for layout in islice(layouts, MAX_CHECKED)}
        dead_ends = tuple(layout for layout, way in ways.items() if way == "none")
        return Survey(count, len(ways), list(ways.values()).count("jumps"), dead_ends)

    def propose(self, chance: Random) -> Layout:
        """A random layout, and one with a way home if any is found."""
        for layout in islice(self._shuffled(chance), MAX_CHECKED // 10):
            if self.home(layout) != "none":
                break
        return layout

    def home(self, layout: Layout) -> Way:
        pieces = [*self._parts, *(self._tile(*pair) for pair in enumerate(layout))]
        forest = {key: sum(piece[key] for piece in pieces) for key in pieces[0]}
        standing = forest["o"] | forest["S"] | forest["H"]
        branches = {side: forest[side] & _step(forest[back], back) for side, back in _BACK.items()}
        forward = self._board.edges.by_kind().values()

        def hop(reached: int) -> int:
            return reached | _union(_step(reached & branches[side], side) for side in forward)

        def jump(reached: int) -> int:
            return standing & _union(_step(reached & ~branches[side], side) for side in STEPS)

        for jumps in (0, CARD_COUNTS["jump"]):
            reached = [forest["S"]] * (jumps + 1)  # with at most that many jumps
            for _card in CARDS:
                further = [hop(reached[0])]
                further += (hop(reached[n + 1]) | jump(reached[n]) for n in range(jumps))
                if further[-1] & forest["H"]:
                    return "jumps" if jumps else "branches"
                if further == reached:
                    break
                reached = further
        return "none"

    def _shuffled(self, chance: Random) -> Iterator[Layout]:
        board = self._board
        while True:
            tiles = chance.sample(range(len(board.tiles)), len(board.places))
            yield tuple(chance.choice(board.ways_to_lay(tile)) for tile in tiles)

    def _tile(self, place: int, laid: Laid) -> _Bits:
        if (place, laid) not in self._tiles:
            self._tiles[place, laid] = _bits(self._board.lying(place, laid))
        return self._tiles[place, laid]


def _bits(part: BoardPart) -> _Bits:
    bits: _Bits = dict.fromkeys([*"oSH", *STEPS], 0)
    for (column, row), tree in trees(part):
        for key in (tree.mark, *tree.halves):
            bits[key] |= 1 << (row * _STRIDE + column)
    return bits


def _step(bits: int, side: Side) -> int:
    across, down = STEPS[side]
    shift = down * _STRIDE + across
    return bits << shift if shift > 0 else bits >> -shift


def _union(sets: Iterator[int]) -> int:
    united = 0
    for bits in sets:
        united |= bits
    return united
