"""When the players overrule a block, a branch was traced wrongly. This finds it and redraws it."""

from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from companion.games.crossing.boards.board import Drawing, Layout, turned
from companion.games.crossing.boards.drawing import drawn, marks_in
from companion.games.crossing.boards.file import FACES, BoardFile
from companion.games.crossing.forest import parse_forest
from companion.model.events import Spot
from companion.model.history import History


@dataclass(frozen=True)
class Mend:
    ends: tuple[Spot, Spot]  # the northern or western tree first
    add: bool  # or else take away

    def fits(self, forest: Drawing) -> bool:
        return parse_forest(forest).trees.issuperset(self.ends)

    def shows_in(self, forest: Drawing) -> bool:
        return (frozenset(self.ends) in parse_forest(forest).branches) == self.add

    def on_forest(self, forest: Drawing) -> Drawing:
        return tuple(row.rstrip() for row in self._redrawn(forest, corner=(0, 0)))

    def on_board(self, file: BoardFile, layout: Layout) -> BoardFile:
        """Each end is redrawn in the piece that it stands on, so a seam gets both its halves."""
        board, rows, tiles = file.board, file.rows, list(file.tiles)
        for place in {board.covered().get(end) for end in self.ends}:
            if place is None:
                rows = self._redrawn(rows, corner=(0, 0))
                continue
            laid = layout[place]
            lying = board.lying(place, laid)
            face = self._redrawn(lying.rows, corner=(2 * lying.at[0] - 1, 2 * lying.at[1] - 1))
            tiles[laid.tile] = tiles[laid.tile] | {FACES[laid.face]: turned(face, -laid.turns % 4)}
        return replace(file, rows=rows, tiles=tuple(tiles))

    def _redrawn(self, rows: Drawing, corner: Spot) -> Drawing:
        """`corner` is where the drawing's first character lies in that of the whole forest."""
        (x1, y1), (x2, y2) = self.ends
        mark = ("-" if y1 == y2 else "|") if self.add else " "
        marks = marks_in(rows) | {(x1 + x2 - corner[0], y1 + y2 - corner[1]): mark}
        return drawn(marks, (max(map(len, rows)), len(rows)))


def overruled(game: History) -> list[Mend]:
    """What each overruled block says about the forest, the latest first and each once."""
    events = [event for step in game.backwards() for event in reversed(step.events)]
    mends = []
    for (stepped, blocked), card in zip(pairwise(events), events[2:], strict=False):
        if (stepped.kind, blocked.kind) == ("stepped", "blocked"):
            assert stepped.origin is not None
            assert stepped.target is not None
            first, second = sorted((stepped.origin, stepped.target))
            mends.append(Mend((first, second), add=card.piece != "jump"))
    return list(dict.fromkeys(mends))
