from types import SimpleNamespace

import pytest

from companion.classroom.results import result_of
from companion.games.crossing.boards import first_crossing
from companion.games.crossing.review import review_crossing
from companion.games.crossing.rules import CrossingOptions
from companion.games.duel.rules import DuelOptions
from companion.games.duel.teaching import review_duel
from companion.model.history import referee
from companion.model.lesson import Memory

STAIRS = CrossingOptions(("    o-o-H", "    |", "  o-o", "  |", "S-o"))


def events_of(options, *moves):
    verdicts, game = referee(options, moves)
    assert set(verdicts) == {"ok"}
    return [event for step in [*game.backwards()][::-1] for event in step.events]


def test_the_same_five_cards_in_a_better_order():
    moves = ["reveal lake-1", "discard", "reveal lake-2", "discard", "reveal meadow-1"]
    moves += ["reveal meadow-2", "discard", "reveal meadow-3", "discard"]
    (turn,) = review_crossing(STAIRS, events_of(STAIRS, *moves))
    assert (turn.gained, turn.played.bumps) == (1, 4)
    assert turn.better.cards == ("meadow", "lake", "meadow", "lake", "meadow")
    assert (turn.better.trail[-1], turn.better.bumps) == ((3, 0), 0)


def test_nothing_beats_a_perfect_turn_or_is_said_of_cards_that_stayed_face_down():
    cards = ["meadow-1", "lake-1", "meadow-2", "lake-2", "meadow-3", "meadow-4"]
    turns = review_crossing(STAIRS, events_of(STAIRS, *(f"reveal {card}" for card in cards)))
    assert [(turn.gained, turn.better) for turn in turns] == [(5, None), (1, None)]


def test_four_hops_are_not_told_as_six():
    cards = ["reveal lake-1", "reveal lake-2", "discard", "reveal jump-1"]
    events = events_of(first_crossing(), *cards, "reveal lake-3", "reveal lake-4")
    (turn,) = review_crossing(first_crossing(), events)
    assert (len(turn.played.trail) - 1, turn.gained) == (4, 4)


def test_an_overruled_bump_is_no_bump():
    (turn,) = review_crossing(STAIRS, events_of(STAIRS, "reveal lake-1", "step east"))
    assert (turn.gained, turn.played.bumps) == (1, 0)


def test_a_turn_is_not_judged_while_its_last_choice_is_open():
    lane = CrossingOptions(("S-o-o-o-o-o-H",))
    moves = [*(f"reveal meadow-{n}" for n in range(1, 5)), "reveal joker-1"]
    (turn,) = review_crossing(lane, events_of(lane, *moves))
    assert (turn.gained, turn.better) == (4, None)


@pytest.mark.parametrize(
    ("options", "kinds", "best"),
    [
        (STAIRS, "meadow lake meadow lake meadow", 1),
        (STAIRS, "lake! meadow lake meadow meadow!", 0),
        (STAIRS, "poppy! poppy! lake! lake! lake!", 0),  # no order helps
        (CrossingOptions(("S-o-o-o-o-o-H",)), "meadow " * 5, 0),  # any order does
    ],
)
def test_the_report_counts_a_best_order_only_where_the_order_mattered(options, kinds, best):
    """A card with "!" bumps."""
    moves = []
    for number, kind in enumerate(kinds.split(), start=1):
        moves += [f"reveal {kind.rstrip('!')}-{number}", *["discard"] * kind.count("!")]
    events_of(options, *moves)
    stored = SimpleNamespace(id="", options=options, moves=[(move, 0) for move in moves])
    result = result_of(stored, one_round=False)
    assert (result.turns, result.best_turns) == (1, best)


def test_memory_counts_trees_tried_in_vain_but_not_a_hunter_called_again():
    turns = ["empty-1", "empty-1", "hunter-3", "empty-2", "hunter-3", "empty-3"]
    events = events_of(DuelOptions(), "deal", *(f"turn {tree}" for tree in turns))
    assert review_duel(events) == {"a": Memory(turns=2, repeats=0), "b": Memory(turns=3, repeats=1)}
