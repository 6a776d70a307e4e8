"""Keeps a table's next forest true to the board that lies on it."""

from dataclasses import dataclass
from itertools import islice, pairwise, product

from msgspec.structs import replace

from companion.base.errors import BadInput
from companion.base.language import _
from companion.games.crossing.boards.board import Board, Drawing, Laid, Layout, turned
from companion.games.crossing.boards.drawing import drawn, marks_in
from companion.games.crossing.boards.file import FACES, BoardFile
from companion.games.crossing.boards.library import OURS, Library, Remembered, Source
from companion.games.crossing.boards.table_forest import TableForest
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.rules import CrossingOptions
from companion.model.events import Spot
from companion.model.history import History
from companion.table.table import Table


@dataclass(frozen=True)
class Mend:
    """When the players overrule a block, a branch was traced wrongly. This redraws it."""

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


MAX_TRIED = 100  # layouts; only tiles that look alike inside leave more than a few


class BoardSelection:
    def __init__(self, table: Table, library: Library) -> None:
        self._table = table
        self.library = library

    @property
    def confirmed(self) -> Source | None:
        """Nothing, once the forest is forgotten, or a game was started on some other."""
        source = self._recall().confirmed if TableForest(self._table.preferences).is_known else None
        return (
            source
            if source and source.forest == TableForest(self._table.preferences).options.forest
            else None
        )

    @property
    def last_board(self) -> str | None:
        """The id of the board that was last laid, even if it has changed or gone since."""
        source = self._recall().confirmed
        return source.board if source else None

    @property
    def needs_new_layout(self) -> bool:
        return self.last_board is not None and not TableForest(self._table.preferences).is_known

    @property
    def crossing(self) -> CrossingOptions | None:
        """The options of the game on the table."""
        options = self._table.view.options
        return options if isinstance(options, CrossingOptions) else None

    def confirm(self, board_id: str, layout: Layout) -> None:
        self._confirm(board_id, layout, self.played())

    def save(self, board_id: str, file: BoardFile) -> None:
        """If that board is on the table, the next Crossing has the change or asks for a layout."""
        confirmed, played, before = self.confirmed, self.played(), self.library.find(board_id)
        self.library.save(board_id, file)
        if confirmed is None or confirmed.board != board_id:
            return
        same_places = before is not None and before.board.covered() == file.board.covered()
        if same_places and file.board.allows(confirmed.layout):
            self._confirm(board_id, confirmed.layout, played)
        else:
            TableForest(self._table.preferences).forget()

    def erase(self, board_id: str) -> None:
        confirmed = self.confirmed
        self.library.erase(board_id)
        if confirmed and confirmed.board == board_id:
            TableForest(self._table.preferences).forget()

    def played(self) -> Source | None:
        """Where the forest of the game on the table came from."""
        if self.crossing is None:
            return None
        forest, remembered = self.crossing.forest, self._recall()
        known = [source for source in (remembered.played, remembered.confirmed) if source]
        for source in known:
            file = self.library.find(source.board)
            if source.forest == forest and file and file.board.allows(source.layout):
                return source
        for board_id in (*(source.board for source in known), OURS):
            file = self.library.find(board_id)
            if file and (layout := _layout_of(forest, file.board)) is not None:
                return Source(forest, board_id, layout)
        return Source(forest)

    def mends(self) -> dict[Mend, bool]:
        """What the game's overruled blocks ask for, and whether that is done."""
        game, played = self._table.session.history, self.played()
        if game is None or played is None:
            return {}
        today = self._today(played)
        return {mend: mend.shows_in(today) for mend in overruled(game) if mend.fits(today)}

    def mend(self, mend: Mend) -> None:
        done, played, crossing = self.mends().get(mend), self.played(), self.crossing
        if done is None or played is None or crossing is None:
            raise BadInput(_("The game on the table has no such branch to mend."))
        if done:
            return
        if played.board:
            self._mend_board(mend, played.board, played)
            return
        forest = mend.on_forest(self._today(played))
        self._remember(Source(forest), played)
        TableForest(self._table.preferences).confirm(forest, crossing.edges)

    def _mend_board(self, mend: Mend, board_id: str, played: Source) -> None:
        confirmed = self.confirmed
        file = mend.on_board(self.library.get(board_id), played.layout)
        if board_id == OURS:
            board_id = self.library.add(replace(file, name=_("Our mended Woodlight board")))
        else:
            self.library.save(board_id, file)
        mended = replace(played, board=board_id)
        # The players may have set out the next forest already, and then that one stays.
        if confirmed is None or confirmed.board is None:
            self._confirm(board_id, played.layout, mended)
        elif confirmed.board == played.board and file.board.allows(confirmed.layout):
            self._confirm(board_id, confirmed.layout, mended)
        else:
            self._remember(confirmed, mended)

    def _today(self, played: Source) -> Drawing:
        """The game's forest, with what was mended since it began."""
        if played.board:
            return self.library.get(played.board).board.forest(played.layout)
        remembered = self._recall()
        if remembered.played == played and remembered.confirmed and not remembered.confirmed.board:
            return remembered.confirmed.forest
        return played.forest

    def _confirm(self, board_id: str, layout: Layout, played: Source | None) -> None:
        board = self.library.get(board_id).board
        forest = checked(board, layout).forest(layout)
        self._remember(Source(forest, board_id, layout), played)
        TableForest(self._table.preferences).confirm(forest, board.edges)

    def _remember(self, confirmed: Source, played: Source | None) -> None:
        self.library.remember(self._table.id, Remembered(confirmed, played, self._table.session.id))

    def _recall(self) -> Remembered:
        remembered = self.library.recall(self._table.id)
        same_game = remembered.game == self._table.session.id
        return remembered if same_game else Remembered(remembered.confirmed)


def checked(board: Board, layout: Layout) -> Board:
    if not board.allows(layout):
        raise BadInput(_("The tiles cannot lie like that on this board. Please reload the page."))
    return board


def _layout_of(forest: Drawing, board: Board) -> Layout | None:
    """Play waits for this, so each place is matched alone before whole layouts are tried."""
    marks = marks_in(forest)

    def matches(place: int, laid: Laid) -> bool:
        lying = board.lying(place, laid)
        left, top = lying.at
        return all(
            marks.get((2 * left + x, 2 * top + y), " ") == mark
            for y, row in enumerate(lying.rows[1:-1])
            for x, mark in enumerate(row[1:-1])
        )

    ways = [laid for tile in range(len(board.tiles)) for laid in board.ways_to_lay(tile)]
    fitting = [[laid for laid in ways if matches(n, laid)] for n in range(len(board.places))]
    layouts = islice(filter(board.allows, product(*fitting)), MAX_TRIED)
    return next((layout for layout in layouts if marks_in(board.forest(layout)) == marks), None)
