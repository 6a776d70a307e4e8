from companion.games.crossing.boards import built_in_board, first_crossing
from companion.games.crossing.boards.board import Board, BoardPart, Laid, Tile
from companion.games.crossing.forest import beside, parse_forest

BOARD = built_in_board()
FORESTS = [parse_forest(BOARD.forest(layout)) for layout in BOARD.layouts()]


def reached_without_jumps(forest):
    reached, frontier = {forest.start}, [forest.start]
    while frontier:
        spot = frontier.pop()
        for side in BOARD.edges.by_kind().values():
            if forest.has_branch(spot, side) and beside(spot, side) not in reached:
                reached.add(beside(spot, side))
                frontier.append(beside(spot, side))
    return reached


def test_the_board_has_the_form_of_the_boxed_one():
    assert (len(BOARD.parts), len(BOARD.places)) == (4, 2)
    assert [len(tile.faces) for tile in BOARD.tiles] == [2, 2, 2]
    assert len(FORESTS) == 3 * 2 * (2 * 4) ** 2


def test_every_layout_is_eight_trees_square_with_about_three_branches_in_four():
    for forest in FORESTS:
        assert (forest.size, len(forest.trees)) == ((8, 8), 64)
        assert 0.7 < len(forest.branches) / (2 * 8 * 7) < 0.8


def test_every_layout_has_a_way_home_even_without_a_jump():
    assert all(forest.home in reached_without_jumps(forest) for forest in FORESTS)


def test_a_branch_across_a_seam_needs_both_halves_and_tiles_turn_clockwise():
    points_north = Tile(((" |", " H", ""),))
    board = Board((BoardPart((0, 0), ("", " S-")),), places=((1, 0),), tiles=(points_north,))
    forests = [board.forest((Laid(0, 0, turns),)) for turns in range(4)]
    assert forests == [("S H",), ("S H",), ("S H",), ("S-H",)]
    bare = Board((BoardPart((0, 0), ("", " S")),), board.places, board.tiles)
    assert bare.forest((Laid(0, 0, 3),)) == ("S H",)


def test_the_first_forest_never_changes_since_records_may_leave_it_out():
    assert first_crossing().forest == (
        "o-o-o-o-H-o-o-o",
        "| |   | | | | |",
        "o-o-o o o-o o-o",
        "| |   |   | | |",
        "o o-o o-o-o o o",
        "  | | | |   |",
        "o-o-o-o-o-o o-o",
        "|     |   | | |",
        "o-o-o-o-o-o-o-o",
        "| | | | |   | |",
        "o-o-o-o o-o-o-o",
        "|   |   | | |",
        "o-o-o-o-o-o o-o",
        "  |   | | | | |",
        "o-o-o S o-o-o-o",
    )
