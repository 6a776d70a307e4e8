from random import Random

import pytest

from companion.base.errors import BadInput
from companion.games import GAMES
from companion.games.crossing.boards import built_in_board, first_crossing
from companion.games.crossing.boards.board import Laid
from companion.games.crossing.boards.file import BoardFile, read_board
from companion.games.crossing.boards.library import OURS, Library
from companion.games.crossing.boards.selection import BoardSelection, Mend
from companion.games.crossing.boards.table_forest import TableForest
from companion.games.crossing.forest import beside, parse_forest
from companion.games.crossing.rules import CrossingOptions, Edges
from companion.games.duel.rules import DuelOptions
from companion.store.store import Store
from companion.table.table import Table
from tests.companion.games.crossing.boards.samples import SAMPLE, board_file

BARE = {"A": ["   ", " o ", "   "]}
EAST_OF_START = Mend(((0, 0), (1, 0)), add=True)


@pytest.fixture
def store():
    return Store(":memory:", GAMES)


@pytest.fixture
def table(store):
    return Table("home", store, GAMES, 0)


@pytest.fixture
def selection(table, store):
    return BoardSelection(table, Library(store))


def lay_and_start(selection, table, file, *layout):
    selection.save("theirs", file)
    selection.confirm("theirs", layout)
    table.start(TableForest(table.preferences).options, 0)


def play(table, *moves):
    assert [table.play(move, 0) for move in moves] == ["ok"] * len(moves)


def mend_all(selection):
    for mend in selection.mends():
        selection.mend(mend)


@pytest.mark.parametrize(
    "file", [BoardFile.of(built_in_board(), "Ours"), read_board(SAMPLE.read_bytes())]
)
def test_any_branch_can_be_mended_in_any_layout_and_no_other_changes(file):
    for layout in Random(2).sample(list(file.board.layouts()), 3):
        before = parse_forest(file.board.forest(layout))
        pairs = [(tree, beside(tree, side)) for tree in before.trees for side in ("east", "south")]
        for ends in filter(before.trees.issuperset, pairs):
            mend = Mend(ends, add=frozenset(ends) not in before.branches)
            mended = read_board(mend.on_board(file, layout).written())
            after = parse_forest(mended.board.forest(layout))
            assert after.branches ^ before.branches == {frozenset(ends)}


def test_a_seam_gets_both_halves_on_the_face_as_it_was_traced(selection, table):
    lay_and_start(selection, table, board_file(["S 1 H"], BARE), Laid(0, 0, 1))
    play(table, "reveal meadow-1", "step east")
    assert selection.mends() == {EAST_OF_START: False}
    selection.mend(EAST_OF_START)

    mended = selection.library.get("theirs")
    assert (mended.rows, mended.tiles) == (("S-1 H",), ({"A": ("   ", " o ", " | ")},))
    assert selection.mends() == {EAST_OF_START: True}
    assert TableForest(table.preferences).options.forest == ("S-o H",)
    assert table.view.options.forest == ("S o H",)


def test_an_overruled_jump_takes_the_branch_away(selection, table):
    lay_and_start(selection, table, board_file(["S-o-H"]))
    play(table, "reveal jump-1", "step east")
    mend_all(selection)
    assert TableForest(table.preferences).options.forest == ("S o-H",)


def test_ours_is_copied_once_even_if_it_was_never_confirmed(selection, table):
    table.start(first_crossing(), 0)
    play(table, "reveal meadow-1", "step east")
    mend_all(selection)
    play(table, "reveal meadow-2", "reveal jump-1", "step north")
    mend_all(selection)

    copy, ours = selection.library.boards()
    assert (selection.confirmed.board, ours) == (copy, OURS)
    assert TableForest(table.preferences).options.forest[-2:] == (
        "  |   | |   | |",
        "o-o-o S-o-o-o-o",
    )
    assert selection.library.get(OURS).rows[-1] == "o-o-o S o-o-o-o"


def test_a_forest_from_no_board_is_mended_as_it_stands(selection, table):
    edges = Edges("south", "west", "east")
    table.start(CrossingOptions(("S o", "", "  o-H"), edges), 0)
    play(table, "reveal meadow-1", "step east")
    mend_all(selection)
    play(table, "reveal lake-1", "step south")
    mend_all(selection)
    assert TableForest(table.preferences).options == CrossingOptions(("S-o", "  |", "  o-H"), edges)
    assert list(selection.library.boards()) == [OURS]


def test_so_is_one_whose_board_was_deleted(selection, table):
    lay_and_start(selection, table, board_file(["S 1 H"], BARE), Laid(0, 0, 0))
    play(table, "reveal meadow-1", "step east")
    selection.erase("theirs")
    mend_all(selection)
    assert TableForest(table.preferences).options.forest == ("S-o H",)


def test_tiles_that_were_laid_anew_since_stay_as_they_lie(selection, table):
    lay_and_start(selection, table, board_file(["S 1-H"], BARE), Laid(0, 0, 0))
    play(table, "reveal meadow-1", "step east")
    selection.confirm("theirs", (Laid(0, 0, 2),))
    mend_all(selection)
    assert TableForest(table.preferences).options.forest == ("S o-H",)


def test_another_board_that_was_set_out_since_stays_on_the_table(selection, table):
    lay_and_start(selection, table, board_file(["S o-H"]))
    play(table, "reveal meadow-1", "step east")
    selection.confirm(OURS, next(built_in_board().layouts()))
    mend_all(selection)
    assert selection.library.get("theirs").rows == ("S-o-H",)
    assert TableForest(table.preferences).options.forest == first_crossing().forest


def test_an_edit_in_mid_game_reaches_the_next_crossing_and_outlasts_a_mend(selection, table):
    lay_and_start(selection, table, board_file(["S o o H"]))
    selection.save("theirs", board_file(["S o o-H"]))
    assert TableForest(table.preferences).options.forest == ("S o o-H",)
    play(table, "reveal meadow-1", "step east")
    mend_all(selection)
    assert TableForest(table.preferences).options.forest == ("S-o o-H",)


def test_an_edit_leaves_the_table_alone_when_another_forest_lies_there(selection, table):
    lay_and_start(selection, table, board_file(["S o H"]))
    table.start(first_crossing(), 0)
    selection.save("theirs", board_file(["S-o H"]))
    assert (selection.confirmed, TableForest(table.preferences).options) == (None, first_crossing())


def test_only_an_overruled_block_that_stands_can_be_mended(selection, table):
    assert selection.mends() == {}
    table.start(DuelOptions(), 0)
    assert selection.mends() == {}
    lay_and_start(selection, table, board_file(["S o-H"]))
    play(table, "reveal meadow-1", "step east")
    with pytest.raises(BadInput, match="no such branch"):
        selection.mend(Mend(EAST_OF_START.ends, add=False))
    play(table, "undo", "discard")
    assert selection.mends() == {}


def test_confirming_keeps_the_house_rules_and_refuses_a_tile_used_twice(selection, table):
    table.start(CrossingOptions(("S-H",), joker="may"), 0)
    with pytest.raises(BadInput, match="cannot lie like that"):
        selection.confirm(OURS, (Laid(0, 0, 0), Laid(0, 1, 0)))
    layout = (Laid(2, 1, 3), Laid(0, 0, 1))
    selection.confirm(OURS, layout)
    assert TableForest(table.preferences).options == CrossingOptions(
        built_in_board().forest(layout), joker="may"
    )
