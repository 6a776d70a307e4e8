import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from companion.games.duel.dealer import Planting
from companion.games.duel.rules import TREES, DuelOptions
from companion.model.history import History, referee
from companion.model.pieces import SEATS

ONE_SET = {"basket": 3, "hunter": 2, "wolf": 1, "signpost": 5, None: 19}


def planting(*moves, seed="seed"):
    verdicts, game = referee(DuelOptions(), moves)
    assert set(verdicts) <= {"ok"}
    return Planting.deal(seed, game.position)


def seen(planting, seat, tree):
    return planting.seen_by(seat)[planting.trees.index(tree)]


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("moves", [(), ("begin",), ("deal",), ("plant basket-6", "plant wolf-1")])
def test_a_seat_sees_the_pictures_of_one_set(seat, moves):
    assert Counter(tree.picture for tree in planting(*moves).seen_by(seat)) == ONE_SET


def test_the_forest_is_the_same_after_begin_and_after_deal():
    assert planting("begin").seen_by("a") == planting("deal").seen_by("a")


def test_a_turned_tree_shows_its_picture_to_the_other_side():
    turned = planting("begin", "turn signpost-10")
    assert [seen(turned, seat, "signpost-10").picture for seat in SEATS] == ["signpost", None]


def test_a_turned_empty_tree_looks_as_it_did():
    assert planting("deal", "turn empty-8").seen_by("a") == planting("deal").seen_by("a")


def test_both_seats_see_a_collected_basket():
    for seat in SEATS:
        basket = seen(planting("deal", "turn basket-4"), seat, "basket-4")
        assert (basket.picture, basket.held_by) == ("basket", "a")


def test_the_sets_stay_even_when_a_move_by_hand_goes_against_the_marks():
    turned = planting("begin", "turn wolf-1")
    assert seen(turned, "a", "wolf-2").picture == "wolf"


def test_each_game_and_each_round_is_planted_anew():
    won = ["deal", "turn basket-4", "pass", "turn basket-5", "pass", "turn basket-6"]
    assert len({planting().trees, planting(*won).trees, planting(seed="other").trees}) == 3


def test_the_other_seat_sees_the_forest_turned_round():
    for near, far in zip(*map(planting().seen_by, SEATS), strict=True):
        assert (near.x + far.x, near.y + far.y) == pytest.approx((1, 1), abs=0.002)


@pytest.mark.parametrize("round_number", [1, 2, 3])
def test_the_trees_stand_apart_and_inside_the_forest(round_number):
    trees = Planting.deal("seed", replace(planting().duel, round=round_number)).seen_by("a")
    assert all(0 <= tree.x <= 1 and 0 <= tree.y <= 1 for tree in trees)
    for one, another in combinations(trees, 2):
        assert max(abs(one.x - another.x), abs(one.y - another.y)) > 0.15


@pytest.mark.parametrize("moves", [("begin",), ("deal",), ("begin", "turn wolf-2")])
def test_swapping_hidden_trees_changes_nothing_that_the_mover_can_find_out(moves):
    dealt = planting(*moves)
    hidden = [tree.place for tree in dealt.seen_by("a") if tree.picture is None]
    trees = list(dealt.trees)
    for place, source in zip(hidden, hidden[1:] + hidden[:1], strict=True):
        trees[place] = dealt.trees[source]
    swapped = Planting(dealt.duel, tuple(trees))
    assert swapped.seen_by("a") == dealt.seen_by("a")
    for place in range(len(TREES)):
        assert swapped.fools_the_referee(place) == dealt.fools_the_referee(place)


def test_only_an_unseen_planting_lets_a_player_fool_the_referee():
    place = planting().trees.index("basket-1")
    assert planting("begin").fools_the_referee(place)
    assert not planting("deal").fools_the_referee(place)


@pytest.mark.parametrize("opening", ["begin", "deal"])
@pytest.mark.parametrize("seed", range(10))
def test_players_who_go_by_what_they_see_are_never_refused(opening, seed):
    chance, game = random.Random(seed), History.new(DuelOptions())
    while not game.over:
        duel = game.position
        if duel.phase == "plant":
            game = game.play(opening)
            continue
        dealt = Planting.deal(str(seed), duel)
        wanted = "basket" if duel.phase == "give" else None
        fitting = [t for t in dealt.seen_by(duel.mover) if t.picture == wanted and not t.held_by]
        place = chance.choice(fitting).place
        assert not dealt.fools_the_referee(place)
        game = game.play(f"{duel.phase} {dealt.trees[place]}")
