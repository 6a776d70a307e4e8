import random

import pytest

from companion.base.shuffle import shuffled
from companion.games.crossing.dealer import CardLayout
from companion.games.crossing.rules import CARDS, CrossingOptions
from companion.model.history import History
from companion.model.pieces import kind_of
from tests.table import LONG_FOREST

PILE = shuffled(CARDS, "seed")
NEW = History.new(CrossingOptions(LONG_FOREST, players=3))
LAID = dict(zip((7, 2, 4, 1, 5), PILE, strict=False))


def spread(game, laid_blind=()):
    return CardLayout.deal("seed", game.position, dict(laid_blind))


def test_cards_are_drawn_in_the_order_of_the_shuffle_and_an_undo_puts_one_back():
    placed = NEW.play(f"place {PILE[0]} 3")
    assert spread(placed) == CardLayout({3: PILE[0]}, {}, pile=39, top=PILE[1], drawer=2)
    assert spread(placed.play("undo")) == CardLayout({}, {}, pile=40, top=PILE[0], drawer=1)


def test_a_card_that_was_placed_by_hand_is_not_drawn_again():
    game = NEW.play(f"place {PILE[1]} 1").play(f"place {PILE[0]} 2")
    assert spread(game).top == PILE[2]


def test_cards_laid_blind_leave_the_pile_and_pass_the_turn_on():
    laid = {4: PILE[0], 1: PILE[1]}
    assert spread(NEW, laid) == CardLayout(laid, {}, pile=38, top=PILE[2], drawer=3)
    assert spread(NEW, LAID) == CardLayout(LAID, {}, pile=35)


def test_a_blind_turn_is_turned_up_from_the_left():
    opened = spread(NEW.play(f"reveal {LAID[1]}"), LAID)
    assert opened.face_up == {1: kind_of(LAID[1])}
    assert opened.face_down == {space: LAID[space] for space in (2, 4, 5, 7)}


def test_a_blind_turn_that_was_opened_by_hand_gets_its_other_cards_from_the_pile():
    opened = spread(NEW.play(f"reveal {PILE[-1]}"))
    assert opened.face_down == dict(zip((2, 3, 4, 5), PILE, strict=False))


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_dealt_cards_are_never_refused_down_to_the_last(blind, seed):
    chance, game, laid = random.Random(seed), NEW, {}
    while not game.over:
        crossing = game.position
        cards = CardLayout.deal(str(seed), crossing, laid)
        assert cards.pile == crossing.pile - (len(laid) if crossing.phase == "plan" else 0)
        if cards.top:
            space = chance.choice([n for n in range(1, 8) if n not in cards.face_down])
            if blind:
                laid[space] = cards.top
            else:
                game = game.play(f"place {cards.top} {space}")
            continue
        if crossing.phase in ("plan", "reveal"):
            game = game.play(f"reveal {cards.face_down[min(cards.face_down)]}")
        else:
            game = game.play(f"choose {crossing.choices[0]}" if crossing.choices else "discard")
        if game.position.phase == "plan":
            laid = {}
