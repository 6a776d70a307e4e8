import random

import pytest

from companion.base.language import LANGUAGES, speaking
from companion.games import GAMES
from companion.games.crossing.rules import CARDS
from companion.games.duel.rules import TREES
from companion.model.settings import Player
from companion.words.captions import captions, say
from companion.words.refusals import refusal_text, refusals
from tests.table import LONG_FOREST, Players

LAKES = [f"lake-{number}" for number in range(1, 6)]


def test_it_says_what_was_found_and_whose_turn_it_is():
    table = Players()
    table.start_duel()
    table.touch("basket-4")
    assert say(table.view, GAMES) == ["Fox found a basket!", "Hedgehog, your turn."]
    table.touch("hunter-1")
    assert say(table.view, GAMES) == ["Hedgehog met a hunter, and goes again."]


def test_it_says_why_not_and_asks_only_what_is_new():
    table = Players()
    table.start_duel()
    table.touch("lake-1")
    assert say(table.view, GAMES) == [refusals(GAMES)["unknown_piece"]]
    table.touch("wolf-1")
    assert say(table.view, GAMES) == [
        refusal_text("picture_visible", GAMES),
        captions(table.view, GAMES).prompt,
    ]
    table.press("choose")
    assert say(table.view, GAMES) == ["Hedgehog"]


def test_it_tells_other_animals_which_side_of_the_ring_is_theirs():
    table = Players()
    table.table.configure(players=(Player("seat-a", "Mia"), Player("animal-owl", "Ben")))
    table.start_duel(first_move=None)
    assert [line for line in say(table.view, GAMES) if "light" in line] == [
        "Ben, your light is beside the hedgehog."
    ]


@pytest.mark.parametrize("slots", [0, 7])
def test_every_turn_opens_with_a_reminder_not_to_tell(slots):
    table = Players(slots=slots)
    table.start_crossing(LONG_FOREST)
    assert "telling" in say(table.view, GAMES)[-1]
    for card in LAKES:
        table.by_hand(f"reveal {card}")
    assert say(table.view, GAMES)[-2:] == [
        "A new turn. Hedgehog goes first.",
        "Lay your cards. Hush, no telling!",
    ]


def test_the_end_is_told_once():
    table = Players()
    table.start_crossing(["S-H"])
    table.touch("meadow-1")
    assert say(table.view, GAMES)[-1] == "Home with 35 hazelnuts! Your rank: Hazelnut Expert."
    table.touch("wolf-1")
    assert say(table.view, GAMES) == ["A Duel! Choose who starts, then press Go."]


def fumble(seed, slots, guided):
    """Children who touch, lay and press anything."""
    dice, table = random.Random(seed), Players(slots=slots)
    table.table.configure(guided=guided)
    pieces = dice.choice([TREES, CARDS])
    for _ in range(150):
        table.touch(dice.choice(pieces))
        table.press(*dice.choices(["go", "choose", "undo"], [6, 2, 1], k=dice.randrange(2)))
        if slots and dice.random() < 0.5:
            table.lay(dice.choice(CARDS), dice.randint(1, slots))
            table.lift(dice.randint(1, slots))
    return table.views


@pytest.mark.parametrize(("guided", "most_words"), [(False, 40), (True, 60)])
def test_whatever_happens_the_answer_is_short(guided, most_words):
    views = [view for seed in range(12) for view in fumble(seed, 7 * (seed % 2), guided)]
    lengths = sorted(len(" ".join(say(view, GAMES)).split()) for view in views)
    assert 0 < lengths[len(lengths) // 2] <= 15
    assert lengths[-1] <= most_words


def all_that_is_said(table):
    said = []
    for language in LANGUAGES:
        with speaking(language):
            said += [
                (words.say, words.tip) for words in (captions(view, GAMES) for view in table.views)
            ]
    return said


def guided_crossing(*cards):
    table = Players(slots=7)
    table.table.configure(guided=True)
    table.start_crossing(LONG_FOREST)
    table.lay_five(*cards)
    table.press("go")
    table.lift(3)
    table.touch(cards[2])
    table.lay(cards[2], 3)
    table.lift(1)
    table.press("undo")
    return all_that_is_said(table)


def guided_duel(planted, tried):
    table = Players()
    table.table.configure(guided=True)
    table.start_duel(first_move=None)
    table.touch(planted)
    table.press("undo")
    table.by_hand("deal")
    table.touch("wolf-2", tried)
    return all_that_is_said(table)


def test_it_never_speaks_of_a_face_down_card():
    one = guided_crossing("lake-1", "poppy-1", "joker-1", "lake-2", "jump-1")
    assert one == guided_crossing("lake-9", "jump-2", "meadow-4", "poppy-7", "lake-1")
    assert one != guided_crossing("meadow-1", "poppy-1", "joker-1", "lake-2", "jump-1")


def test_it_never_speaks_of_a_hidden_tree():
    assert guided_duel("basket-1", "basket-5") == guided_duel("wolf-1", "empty-7")
