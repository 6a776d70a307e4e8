"""Moves that name a kind, alone and among touches."""

import pytest

from companion.games import GAMES
from companion.games.crossing.rules import CARD_COUNTS
from companion.model.settings import Player
from companion.words.captions import captions
from tests.table import LONG_FOREST, Players


def played(players, *moves):
    return [players.by_hand(move) for move in moves]


@pytest.mark.parametrize("planting", ["deal", "begin"])
def test_a_duel_round_is_won_by_kind_and_the_record_names_the_trees(planting):
    players = Players()
    players.start_duel(planting)
    moves = ["turn basket", "turn wolf", "give basket", "turn hunter", "turn basket"]
    assert played(players, *moves) == ["ok"] * 5
    assert players.state.tokens == {"a": 1, "b": 0}
    baskets = [move.split()[1] for move in players.moves if "basket" in move]
    assert len(set(baskets)) == 3


def test_a_kind_is_refused_only_when_no_tree_of_it_can_be_turned():
    players = Players()
    players.start_duel()
    assert played(players, *["turn hunter"] * 3) == ["ok", "ok", "picture_visible"]
    assert players.by_hand("turn hunter anyway") == "ok"


def test_a_tree_by_kind_is_not_called_tried_while_another_is_left():
    players = Players()
    players.start_duel()
    played(players, *["turn empty"] * 9)
    assert [event.again for event in players.view.log[1:]] == [False] * 8 + [True]


def test_any_sticker_plays_after_a_tree_of_its_kind_was_played_by_hand():
    for tree in ("basket-4", "basket-5", "basket-6"):
        players = Players()
        players.start_duel()
        played(players, "turn basket", "pass")
        players.restart()
        players.press("go")
        players.touch(tree)
        assert players.state.baskets == {"a": 2, "b": 0}


def test_a_kind_lasts_as_long_as_the_box_has_cards_of_it():
    players = Players()
    players.start_crossing(["S-o-o-o-o-H"])
    assert played(players, *["reveal meadow"] * 3) == ["ok"] * 3
    assert played(players, *["reveal jump", "discard"] * 3) == ["ok"] * 6
    assert players.by_hand("reveal jump") == "card_used"


@pytest.mark.parametrize("first", ["lake-1", "lake-2", "lake-3"])
def test_each_sticker_plays_once_after_a_card_was_played_by_hand(first):
    players = Players()
    players.start_crossing(LONG_FOREST)
    players.by_hand("reveal lake")
    players.touch(first, "lake-4")
    assert len(players.view.details.face_up) == 3
    players.touch(first)
    assert players.refusal == "card_used"


def test_a_card_that_was_laid_by_hand_is_turned_up_by_its_sticker():
    players = Players()
    players.start_crossing(LONG_FOREST)
    played(players, *(f"place lake {space}" for space in range(1, 6)))
    players.touch("lake-9", "lake-1")
    assert players.state.face_down == (3, 4, 5)


@pytest.mark.parametrize("kind", CARD_COUNTS)
@pytest.mark.parametrize("probe", ["place {} 4", "place {} 1", "reveal {}", "discard {}"])
def test_a_move_by_kind_tells_nothing_about_the_face_down_cards(kind, probe):
    def seen(hidden):
        players = Players()
        players.start_crossing(LONG_FOREST)
        played(players, *(f"place {card} {space}" for space, card in enumerate(hidden, 1)))
        return played(players, probe.format(kind), "undo"), players.views

    assert seen(["jump-1", "jump-2", "jump-3"]) == seen(["lake-1", "joker-4", "poppy-2"])


@pytest.mark.parametrize("kind", CARD_COUNTS)
def test_a_guess_at_the_next_card_turns_it_up_whatever_it_is(kind):
    players = Players()
    players.start_crossing(LONG_FOREST)
    played(players, *(f"place lake-{space} {space}" for space in range(1, 6)))
    assert players.by_hand(f"reveal {kind}") == "ok"
    assert players.moves[-1] == "reveal lake-1"


def test_a_table_without_stickers_asks_for_taps_and_never_for_the_stump():
    players = Players(set_up=False)
    players.configure(guided=True)
    players.start_duel("begin")
    played(players, "turn wolf", "give basket", "turn basket")
    players.start_crossing()
    played(players, "reveal lake", "reveal poppy", "discard", "reveal joker")
    for view in players.views:
        assert "stump" not in repr(captions(view, GAMES))
        assert bool(captions(view, GAMES).keys) == bool(view.state)


def test_a_sticker_that_answers_ends_play_by_hand():
    players = Players()
    players.start_duel()
    players.table.play_by_hand(True)
    assert [key.move for key in captions(players.view, GAMES).keys][:2] == [
        "turn basket",
        "turn hunter",
    ]
    players.touch("empty-1")
    assert captions(players.view, GAMES).keys == []


@pytest.mark.parametrize(("presses", "move"), [(1, "step east"), (2, "step north"), (3, "discard")])
def test_the_buttons_overrule_a_wrong_bump(presses, move):
    players = Players()
    players.start_crossing(["o-H", "|", "S o"])
    players.touch("meadow-1")
    players.press(*["choose"] * presses, "go")
    assert players.moves == ["reveal meadow-1", move]


def test_one_sticker_is_one_basket_after_another_was_played_by_hand():
    players = Players()
    players.start_duel("begin")
    players.by_hand("turn basket")
    players.touch("basket-1", "basket-1")
    assert (players.state.baskets, players.refusal) == ({"a": 1, "b": 1}, "not_in_forest")


def test_a_game_from_the_shelf_has_its_players_and_knows_what_was_tapped():
    players, cast = Players(), (Player("seat-a", "Amy"),)
    players.configure(players=cast)
    players.start_crossing(LONG_FOREST)
    players.by_hand("reveal lake")
    crossing = players.store.game(players.table.session.id)
    players.configure(players=(Player("seat-a", "Cleo"),))
    players.start_duel()
    players.by_hand("turn basket")
    players.table.resume(crossing, players.now)
    players.touch("lake-1")
    assert (len(players.view.details.face_up), players.view.settings.players) == (2, cast)
