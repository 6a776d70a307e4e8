from random import Random

import pytest

from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.board import Laid
from companion.games.crossing.boards.ways import MAX_CHECKED, BoardRoutes, Survey
from companion.games.crossing.forest import beside, parse_forest
from companion.games.crossing.rules import steps_for
from tests.companion.games.crossing.boards.samples import board_file

STRAIGHT = {"A": ["   ", "-o-", "   "]}
CLEARING = {"A": ["", "", ""]}


def winding(rows):
    """One long way from the south-west corner, back and forth."""
    line, lines = "-".join("o" * 16), []
    for row in range(rows):
        lines += [line, "|".rjust(31) if row % 2 == 0 else "|"]
    lines = lines[-2::-1]
    return [lines[0][:-1] + "H", *lines[1:-1], "S" + lines[-1][1:]]


@pytest.mark.parametrize(
    ("rows", "way"),
    [
        (["S-o-H"], "branches"),
        (["S o o H"], "jumps"),
        (["S o o o H"], "none"),  # there are three jump cards
        (["S   H"], "none"),
        (["S", "|", "H"], "none"),  # no card leads south along a branch
        (["S", "", "H"], "jumps"),
        (["S".rjust(31), "", "H"], "none"),  # the east end does not touch the next row's west end
        (winding(3), "jumps"),  # 47 steps along the branches, and there are 40 cards
    ],
)
def test_the_way_home(rows, way):
    assert BoardRoutes(board_file(rows).board).home(()) == way


def test_our_board_has_a_way_along_branches_in_every_layout():
    assert BoardRoutes(built_in_board()).survey() == Survey(384, 384, 0, ())


def test_the_survey_names_the_dead_ends_and_none_is_proposed():
    ways = BoardRoutes(board_file(["S-1-H"], STRAIGHT, CLEARING).board)
    assert ways.survey() == Survey(8, 8, 2, tuple((Laid(1, 0, turns),) for turns in range(4)))
    chance = Random(1)
    assert {ways.propose(chance) for _ in range(50)} == {(Laid(0, 0, n),) for n in range(4)}


def test_of_millions_of_layouts_a_sample_is_checked():
    board = board_file(["S-1 2 3 4-H"], *[STRAIGHT | {"B": STRAIGHT["A"]}] * 8).board
    survey = BoardRoutes(board).survey()
    assert survey.layouts == 8 * 7 * 6 * 5 * 8**4
    assert MAX_CHECKED * 0.99 < survey.checked <= MAX_CHECKED
    assert survey.dead_ends
    assert all(board.allows(layout) for layout in survey.dead_ends)


def searched(rows, edges):
    forest = parse_forest(rows)
    reached, frontier = set(), [(forest.start, 0)]
    while frontier:
        spot, jumps = state = frontier.pop()
        if state not in reached and jumps <= 3:
            reached.add(state)
            for card, cost in (("joker", 0), ("jump", 1)):
                steps = steps_for(card, spot, forest, edges)
                frontier += [(beside(spot, side), jumps + cost) for side in steps]
    least = min((jumps for spot, jumps in reached if spot == forest.home), default=None)
    return {0: "branches", None: "none"}.get(least, "jumps")


def test_it_agrees_with_the_referees_steps_on_random_tiles():
    chance, seen = Random(4), set()
    rows = ["S-1 1 2 2-o", "|         |", "o-1 1 2 2-o", "    | |   |", "o o-o o o-H"]
    full = [" | | ", "-o-o-", " | | ", "-o-o-", " | | "]
    for _board in range(10):
        faces = [
            ["".join(m if m == "o" or chance.random() < 0.6 else " " for m in row) for row in full]
            for _tile in range(2)
        ]
        sides = chance.sample(["north", "east", "south", "west"], 3)
        edges = dict(zip(("lake", "poppy", "meadow"), sides, strict=True))
        board = board_file(rows, *({"A": face} for face in faces), edges=edges).board
        for layout in board.layouts():
            seen.add(way := BoardRoutes(board).home(layout))
            assert way == searched(board.forest(layout), board.edges)
    assert seen == {"branches", "jumps", "none"}
