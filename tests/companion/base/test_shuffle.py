from collections import Counter

from companion.base.shuffle import shuffled
from companion.games.crossing.rules import CARDS


def test_a_seed_gives_one_order_of_all_the_cards():
    assert shuffled(CARDS, "one") == shuffled(reversed(CARDS), "one") != shuffled(CARDS, "two")
    assert sorted(shuffled(CARDS, "one")) == sorted(CARDS)


def test_a_stored_game_keeps_its_deal_in_a_later_version():
    assert shuffled(CARDS, "one")[:3] == ("poppy-4", "lake-3", "joker-4")


def test_every_order_is_as_likely_as_any_other():
    orders = Counter(shuffled("abc", str(seed)) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
