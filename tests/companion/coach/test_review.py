from companion.coach.review import Memory, review_crossing, review_duel
from companion.rules.game import referee
from companion.rules.options import CrossingOptions, DuelOptions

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


def test_memory_counts_trees_tried_in_vain_but_not_a_hunter_called_again():
    turns = ["empty-1", "empty-1", "hunter-3", "empty-2", "hunter-3", "empty-3"]
    events = events_of(DuelOptions(), "deal", *(f"turn {tree}" for tree in turns))
    assert review_duel(events) == {"a": Memory(turns=2, repeats=0), "b": Memory(turns=3, repeats=1)}
