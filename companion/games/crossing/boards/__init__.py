"""The board that ships with Woodlight. The modules here keep, check and mend the family's own."""

from functools import cache
from importlib.resources import files

import msgspec

from companion.games.crossing.boards.board import Board
from companion.games.crossing.rules import CrossingOptions


@cache
def built_in_board() -> Board:
    return msgspec.json.decode((files(__name__) / "woodlight.json").read_bytes(), type=Board)


def first_crossing() -> CrossingOptions:
    """The forest of a new table, and of a record that names none. It must never change."""
    board = built_in_board()
    return CrossingOptions(board.forest(next(board.layouts())), board.edges)
