import pytest

from companion.games.crossing.rules import CARDS, CrossingOptions, Edges, rank_for
from companion.model.history import referee

CROSSROADS = ("H o", "  |", "o-S-o", "  |", "  o")
# Each card steps to and fro here, or is blocked, as the test likes.
ISLAND = ("S-o   H",)


def played(forest, *moves, **options):
    verdicts, game = referee(CrossingOptions(forest, **options), moves)
    return verdicts, game.position.state


def blocked_turns(*penalties):
    """Blind turns on a lone tree, each with that many penalties; the rest are overruled."""
    cards = (card for card in CARDS if not card.startswith("jump"))
    sides = iter(["east", "west"] * 20)
    moves = []
    for count in penalties:
        for place in range(5):
            moves += [
                f"reveal {next(cards)}",
                "discard" if place < count else f"step {next(sides)}",
            ]
    return moves


def test_a_joker_never_offers_the_fourth_side():
    assert played(CROSSROADS, "reveal joker-1")[1].choices == ("east", "north", "west")
    turned = Edges(lake="south", poppy="north", meadow="west")
    assert played(CROSSROADS, "reveal joker-1", edges=turned)[1].choices == (
        "north",
        "south",
        "west",
    )


def test_a_joker_may_stay_only_by_the_house_rule_and_only_if_it_could_move():
    assert played(ISLAND, "reveal joker-1")[1].pawn == (1, 0)
    assert played(ISLAND, "reveal joker-1", joker="may")[1].choices == ("east", "stay")
    _, state = played(ISLAND, "reveal joker-1", "choose stay", joker="may")
    assert (state.phase, state.pawn, state.pile) == ("reveal", (0, 0), 35)
    assert played(("S H",), "reveal joker-1", joker="may")[1].phase == "discard"


def test_a_jump_crosses_a_gap_on_any_side_but_never_a_branch_or_a_clearing():
    assert played(("S-o", "", "H"), "reveal jump-1")[1].result == "won"
    assert played(ISLAND, "reveal meadow-1", "reveal jump-1")[1].phase == "discard"


def test_reaching_home_leaves_the_other_cards_face_down():
    laid = [f"place meadow-{n} {n + 1}" for n in range(1, 6)]
    _, state = played(("S-H",), *laid, "reveal")
    assert (state.result, state.face_down, state.first_player) == ("won", (3, 4, 5, 6), 1)


def test_players_take_turns_from_the_first_player():
    movers = [
        played(ISLAND, *(f"place lake-{n} {n}" for n in range(1, count + 1)), players=3)[1].to_move
        for count in range(6)
    ]
    assert movers == [1, 2, 3, 1, 2, None]


def test_night_falls_when_a_turn_opens_with_fewer_than_five_cards():
    verdicts, state = played(("S o   H",), *blocked_turns(5, 5, 5, 1))
    assert set(verdicts) == {"ok"}
    assert (state.result, state.pile, state.first_player, state.to_move) == ("lost", 4, 1, None)


def test_exactly_five_cards_play_on_and_can_win_with_nothing_left():
    _, state = played(
        ("S o", "", "  H"), *blocked_turns(5, 5, 5, 0), "reveal jump-1", "choose south"
    )
    assert (state.result, state.score, state.rank) == ("won", 0, "calm")


def test_a_block_with_an_empty_pile_loses():
    _, state = played(("S o   H",), *blocked_turns(5, 5, 5, 0), "reveal joker-1")
    assert (state.phase, state.result, state.pile, state.score) == ("over", "lost", 0, None)


def test_the_ranks():
    ranks = [rank_for(score) for score in (0, 5, 6, 10, 11, 15, 16, 35)]
    assert ranks == ["calm", "calm", "prudent", "prudent", "agile", "agile", "expert", "expert"]


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("place lake-1 07", "ok"),
        ("place lake-1 0", "no_such_space"),
        ("place lake-1 -1", "no_such_space"),
        ("place lake-1 " + "9" * 5000, "no_such_space"),
        ("place lake-1 two", "unknown_move"),
        ("place lake-1 ²", "unknown_move"),
        ("choose up", "unknown_move"),
        ("step stay", "unknown_move"),
        ("pass", "unknown_move"),
        ("reveal lake-14", "unknown_piece"),
        ("choose north", "wrong_phase"),
        ("step east", "wrong_phase"),
        ("discard", "wrong_phase"),
    ],
    ids=lambda value: value[:20],
)
def test_how_a_move_is_read(move, verdict):
    assert played(ISLAND, move)[0] == [verdict]
