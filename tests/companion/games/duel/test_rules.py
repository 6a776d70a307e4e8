import pytest

from companion.games.duel.rules import TREES, DuelOptions, marked_seat
from companion.model.history import referee


def played(*moves, **options):
    verdicts, game = referee(DuelOptions(**options), moves)
    return verdicts, game.position.state


def test_the_thirtieth_tree_opens_play_for_the_starter():
    sets = ([tree for tree in TREES if marked_seat(tree) == seat] for seat in "ab")
    moves = [f"plant {tree}" for pair in zip(*sets, strict=True) for tree in pair]
    assert played(*moves[:-1], starter="b")[1].phase == "plant"
    verdicts, state = played(*moves, starter="b")
    assert (set(verdicts), state.phase, state.to_move) == ({"ok"}, "turn", "b")


def test_a_given_basket_can_win_the_other_seat_the_round():
    found = ["pass", "turn basket-1", "pass", "turn basket-2"]
    _, state = played("deal", *found, "turn wolf-2", "give basket-3")
    assert (state.round, state.tokens, state.to_move) == (2, {"a": 0, "b": 1}, "a")


def test_an_unseen_tree_falls_to_the_set_that_still_has_room():
    verdicts, _ = played("begin", "turn hunter-1", "turn hunter-2", "turn hunter-3")
    assert verdicts == ["ok", "ok", "ok", "picture_visible"]


def test_anyway_waives_the_facing_and_nothing_else():
    wolf = ("deal", "turn basket-4", "pass", "turn wolf-2")
    for tree, verdict in [("basket-5", "ok"), ("basket-4", "not_yours_to_give")]:
        assert played(*wolf, f"give {tree} anyway")[0][-1] == verdict
    assert played(*wolf, "give hunter-1 anyway")[0][-1] == "not_yours_to_give"
    assert played("deal", "turn basket-4", "turn basket-4 anyway")[0][-1] == "not_in_forest"


def test_undo_reaches_back_across_a_round():
    won = ["deal", "turn basket-4", "pass", "turn basket-5", "pass", "turn basket-6"]
    assert played(*won, "undo")[1] == played(*won[:-1])[1]


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("  turn \t wolf-2 ", "ok"),
        ("", "unknown_move"),
        ("turn", "unknown_move"),
        ("turn wolf-2 please", "unknown_move"),
        ("undo twice", "unknown_move"),
        ("reveal lake-1", "unknown_move"),
        ("turn wolf-3", "unknown_piece"),
        ("turn lake-1", "unknown_piece"),
        ("begin", "wrong_phase"),
        ("plant wolf-1", "wrong_phase"),
        ("give basket-1", "wrong_phase"),
    ],
)
def test_how_a_move_is_read(move, verdict):
    assert played("deal", move)[0][-1] == verdict
