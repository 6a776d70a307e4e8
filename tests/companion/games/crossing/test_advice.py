import json
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.games.crossing.boards import first_crossing
from companion.games.crossing.distances import Distances
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.generator import grow_forest
from companion.games.crossing.hints import advise
from companion.games.crossing.rules import CrossingOptions, Edges
from companion.model.history import referee
from companion.model.pieces import kind_of
from tests.companion.games.crossing.second_opinion import choices_met, judge

# A short way with a jump, and a long way round along branches.
SHORTCUT = CrossingOptions(("H-o-o-o", "      |", "S-o-o-o"))


def advice_after(options, *moves, seen=None, **changes):
    verdicts, game = referee(options, moves)
    assert set(verdicts) <= {"ok"}
    seen = seen or Counter(kind_of(m.split()[1]) for m in moves if m.startswith("reveal "))
    state = replace(game.position.state, **changes)
    return advise(options, state, len(game.position.face_up), seen)


def test_the_way_goes_round_once_the_last_jump_has_been_seen():
    assert advice_after(SHORTCUT).way == ((0, 0),)
    assert len(advice_after(SHORTCUT, seen={"jump": 3}).way) == 7


def test_at_a_joker_it_names_the_choice_and_the_way_starts_with_it():
    advice = advice_after(CrossingOptions(("o-S-o-H",)), "reveal joker-1")
    assert (advice.choice, advice.way) == ("east", ((2, 0), (3, 0)))


def test_it_advises_staying_where_every_step_leads_away():
    options = CrossingOptions(("H", "", "S-o"), joker="may")
    assert advice_after(options, "reveal joker-1").choice == "stay"


def test_the_chance_falls_with_the_pile_and_with_the_helpful_cards():
    morning = advice_after(first_crossing()).chance
    assert 0.6 < morning < 0.8
    assert advice_after(first_crossing(), pile=20).chance < morning - 0.3
    assert advice_after(first_crossing(), pile=30, seen={"lake": 10}).chance < 0.2


def test_a_certain_and_a_hopeless_game():
    assert advice_after(CrossingOptions(("o-S-H",)), "reveal joker-1").chance == 1
    hopeless = advice_after(CrossingOptions(("S-o   H",)))
    assert (hopeless.way, hopeless.chance) == ((), 0)


def test_it_takes_the_better_chance_and_not_the_nearer_tree():
    record = json.loads(Path(__file__).with_name("owl-at-a-joker.json").read_text())
    advice = advice_after(CrossingOptions(tuple(record["forest"])), *record["moves"])
    assert (advice.choice, advice.suns) == ("north", 5)


def test_a_chance_too_slim_to_simulate_still_beats_a_sure_loss():
    options = CrossingOptions(grow_forest("check 1", "hard"))
    seen = {"lake": 5, "poppy": 7, "meadow": 6, "joker": 3, "jump": 2}
    at_a_jump = {"phase": "choose", "pawn": (0, 2), "pile": 10, "choices": ("east", "north")}
    advice = advise(options, replace(options.new_position().state, **at_a_jump), 3, seen)
    assert (advice.choice, advice.chance) == ("east", 0)  # north is nearer, but too few cards fit


@pytest.mark.parametrize(
    ("deck", "hops", "arrives"),
    [
        ({"meadow": 2, "jump": 1}, 3, True),
        ({"meadow": 2, "jump": 1}, 2, False),
        ({"meadow": 1, "jump": 1}, 9, False),
        ({"meadow": 1, "joker": 1, "jump": 1}, 3, True),
    ],
)
def test_the_luckiest_order_uses_each_card_once(deck, hops, arrives):
    forest = parse_forest(["S-o o-H"])
    assert Distances(forest, Edges(), deck).can_get_home(forest.start, hops) == arrives


def test_a_second_opinion_finds_no_much_better_choice():
    forests = [first_crossing(), replace(first_crossing(), joker="may")]
    met = islice(choices_met(forests, "test"), 60)
    verdicts = [judge(advise, crossing, seen, games=3000) for crossing, seen in met]
    assert max(verdict.regret for verdict in verdicts) < 0.07
    assert not any(verdict.sure_loss for verdict in verdicts)
