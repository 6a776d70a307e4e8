from collections import Counter

from msgspec.structs import replace

from companion.boards import first_crossing
from companion.coach.advice import advise
from companion.rules.game import referee
from companion.rules.options import CrossingOptions
from companion.rules.pieces import kind_of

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
