import pytest

from companion.model.inputs import Crowded
from tests.table import BUS_PASS, Players


def test_a_hunter_gives_another_turn(table):
    table.start_duel()
    table.touch("hunter-3")
    assert table.state.to_move == "a"


@pytest.mark.parametrize(
    ("marked_sets", "planted", "move"),
    [(False, [], "begin"), (True, [], "deal"), (True, ["wolf-1"], "begin")],
)
def test_go_ends_the_planting(table, marked_sets, planted, move):
    table.table.configure(marked_sets=marked_sets)
    table.restart()
    table.start_duel(first_move=None)
    table.touch(*planted)
    table.press("go")
    assert table.moves[-1] == move


def test_after_a_wolf_the_basket_is_touched(table):
    table.start_duel()
    table.touch("wolf-2", "basket-1")
    assert (table.cue, table.state.baskets) == (["gave"], {"a": 0, "b": 1})


def test_a_forgotten_touch_is_mended_by_saying_who_turned_the_tree(table):
    table.start_duel()
    table.touch("signpost-1")
    assert (table.refusal, table.prompt) == ("picture_visible", "who_turned")
    table.press("choose", "go")
    assert table.moves[1:] == ["pass", "turn signpost-1"]


def test_go_alone_turns_it_anyway(table):
    table.start_duel()
    table.touch("signpost-1")
    table.press("go")
    assert table.moves[1:] == ["turn signpost-1 anyway"]


def test_another_tree_settles_the_question(table):
    table.start_duel()
    table.touch("signpost-1", "signpost-6")
    assert (table.moves[1:], table.prompt) == (["turn signpost-6"], "turn")


def test_undo_takes_back_all_that_one_press_played_even_after_a_restart(table):
    table.start_duel()
    table.touch("basket-1")
    table.press("choose", "go")
    table.restart()
    table.press("undo")
    assert table.moves == ["deal"]
    taken_back = [(event.kind, event.seat) for event in table.view.cue.events[0].of]
    assert taken_back == [("turned", "b"), ("passed", "a")]


def test_go_waives_a_refused_give_of_a_basket_only(table):
    table.start_duel()
    table.touch("wolf-2", "hunter-3")
    table.press("go")
    assert table.refusal == "not_yours_to_give"
    table.touch("basket-4")
    table.press("go")
    assert table.moves[-1] == "give basket-4 anyway"


def test_holding_choose_passes(table):
    table.start_duel()
    table.hold("choose")
    assert table.state.to_move == "b"


def test_a_second_stump_notices_a_turn_out_of_order():
    table = Players(stumps=2)
    table.start_duel()
    table.touch("basket-1", on="stump-b")
    assert (table.refusal, table.view.cue.events[0].signal) == ("not_your_turn", "other_player")
    assert table.view.prompt.selected == "b"
    table.press("go")
    assert table.moves[1:] == ["pass", "turn basket-1"]
    table.touch("basket-4", on="stump")
    assert table.state.baskets == {"a": 1, "b": 1}


def test_a_bus_pass_and_a_heap_of_trees_are_refused_and_play_goes_on(table):
    table.start_duel()
    table.touch(BUS_PASS)
    assert table.refusal == "not_a_piece"
    table.send(Crowded("stump"))
    assert table.refusal == "crowded"
    table.touch("basket-4")
    assert table.moves == ["deal", "turn basket-4"]
