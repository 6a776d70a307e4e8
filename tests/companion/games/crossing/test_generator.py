import hashlib

import pytest

from companion.base.errors import BadInput
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.generator import LEVELS, grow_forest, rate
from companion.games.crossing.rules import Edges

CODES = ("acorn", "42", "Müsli")
# Families write codes down and print their forests, so these may never change.
FINGERPRINTS = {
    "easy": "1ab4c91a9d3952db",
    "medium": "b3d13a92b6056b5a",
    "hard": "44e22ddc8c7d8afc",
}


@pytest.mark.parametrize("level", LEVELS)
def test_a_code_always_gives_the_same_forest_and_it_is_as_hard_as_it_says(level):
    forests = [grow_forest(code, level) for code in CODES]
    drawn = "/".join(row for rows in forests for row in rows)
    assert hashlib.sha256(drawn.encode()).hexdigest()[:16] == FINGERPRINTS[level]
    for rows in forests:
        rating = rate(rows, Edges(), games=1000, seed="not used in growing it")
        assert max(parse_forest(rows).size) <= 8
        assert rating.sensible == pytest.approx(LEVELS[level], abs=0.07)
        assert rating.random < rating.sensible - 0.15


def test_a_code_is_the_same_however_it_is_typed():
    assert grow_forest(" MU\u0308SLI  \uff17 ", "easy") == grow_forest("müsli 7", "easy")


@pytest.mark.parametrize("code", ["", "  ", "x" * 201, "\udcff", "\0"], ids=ascii)
def test_what_is_no_code_is_refused(code):
    with pytest.raises(BadInput, match="a word or a number"):
        grow_forest(code, "easy")


def test_the_built_in_board_is_of_medium_level():
    board = built_in_board()
    layouts = list(board.layouts())[::13]
    ratings = [rate(board.forest(layout), board.edges, 100, str(layout)) for layout in layouts]
    mean = sum(rating.sensible for rating in ratings) / len(ratings)
    assert mean == pytest.approx(LEVELS["medium"], abs=0.04)


def test_a_forest_with_no_way_home_is_never_won():
    rating = rate(("S-o   H",), Edges(), games=50)
    assert (rating.sensible, rating.random, rating.steps) == (0, 0, 0)
