import pytest

from companion.model.inputs import Connected, Disconnected, Fault, Health
from tests.table import BUS_PASS, LONG_FOREST, UIDS

LAKES = [f"lake-{n}" for n in range(1, 6)]


@pytest.fixture
def rail(rail):
    rail.start_crossing(LONG_FOREST)
    return rail


@pytest.fixture
def opened(rail):
    rail.lay_five(*LAKES)
    rail.press("go")
    return rail


def test_a_card_is_placed_where_it_comes_to_rest(rail):
    rail.lay("lake-1", 2, wait=0.2)
    rail.lay("lake-1", 3, wait=0.1)
    rail.lift(2)
    assert rail.moves == ["place lake-1 3"]
    assert rail.view.rail[1:4] == ("free", "held", "free")


def test_one_card_across_two_spaces_plays_nothing_until_it_is_slid_onto_one(rail):
    rail.lay("lake-1", 2, wait=0)
    rail.lay("lake-1", 3)
    assert (rail.moves, rail.refusal) == ([], "two_spaces")
    rail.lift(3)
    assert rail.moves == ["place lake-1 2"]


def test_what_is_no_card_is_refused_on_its_space(rail):
    rail.lay(BUS_PASS, 1)
    assert (rail.refusal, rail.view.cue.events[0].space) == ("not_a_piece", 1)
    rail.lay("wolf-1", 2)
    assert rail.refusal == "unknown_piece"
    rail.crowd(3)
    assert (rail.moves, rail.view.rail[:3]) == ([], ("stray", "stray", "crowded"))


def test_a_space_beyond_this_games_board_is_refused(rail):
    rail.start_crossing(LONG_FOREST, spaces=5)
    rail.lay("lake-1", 6)
    assert (rail.refusal, rail.view.rail[5:]) == ("no_such_space", ("stray", "off"))


def test_nothing_is_revealed_until_go_opens_the_revealing(rail):
    rail.lay_five(*LAKES)
    rail.lift(1)
    assert (rail.prompt, rail.refusal, rail.view.rail[0]) == ("open", "not_open", "missing")
    rail.lay("lake-1", 1)
    rail.press("go")
    assert (rail.state.face_down, rail.view.rail[0]) == ((1, 2, 3, 4, 5), "next")


def test_a_lift_reveals_after_300_ms_and_a_nudge_does_not(opened):
    opened.lift(1, wait=0.29)
    opened.lay("lake-1", 1)
    assert opened.state.face_down == (1, 2, 3, 4, 5)
    opened.lift(1, wait=0.31)
    assert opened.state.face_down == (2, 3, 4, 5)


def test_a_card_reveals_only_itself_and_once(opened):
    opened.lift(1)
    opened.touch("lake-1")
    assert opened.cue == ["revealed", "stepped"]
    opened.press("go")
    opened.lift(2)
    opened.lift(3, wait=0.1)
    opened.touch("lake-3")
    opened.wait(1)
    assert opened.state.face_down == (4, 5)


def test_a_card_lifted_out_of_order_is_warned_of_until_it_is_back(opened):
    opened.lift(2)
    assert opened.refusal == "lifted_early"
    opened.lift(1)
    assert (opened.state.face_down, opened.view.rail[1]) == ((2, 3, 4, 5), "missing")
    opened.lay("lake-2", 2)
    assert (opened.view.rail[1], opened.cue) == ("next", ["matched"])


def test_a_card_moved_to_another_space_is_warned_of_until_it_is_back(opened):
    opened.lift(1, wait=0.1)
    opened.lay("lake-1", 7)
    assert (opened.refusal, opened.view.rail[::6]) == ("card_moved", ("missing", "stray"))
    opened.lift(7)
    opened.lay("lake-1", 1)
    assert (opened.view.rail[::6], len(opened.moves)) == (("next", "free"), 5)


def test_used_cards_play_nothing_and_ask_to_be_cleared(opened):
    opened.press(*["go"] * 5)
    opened.lay("lake-1", 7, wait=0)
    opened.lift(1)
    assert opened.view.rail == ("free", "clear", "clear", "clear", "clear", "free", "clear")
    assert (opened.state.phase, opened.state.face_down) == ("plan", ())


def test_lifting_or_laying_the_next_card_plays_the_penalty_first(rail):
    rail.lay_five("poppy-1", "lake-1", "lake-2", "lake-3", "poppy-2")
    rail.press("go")
    for space in range(1, 6):
        rail.lift(space)
    rail.lay("lake-4", 1)
    assert rail.moves[5:8] == ["reveal poppy-1", "discard", "reveal lake-1"]
    assert rail.moves[-2:] == ["discard", "place lake-4 1"]


def test_after_an_undo_the_rail_waits_until_the_card_is_taken_back(rail):
    rail.lay("lake-1", 1)
    rail.press("undo")
    rail.wait(5)
    assert (rail.moves, rail.prompt, rail.view.rail[0]) == ([], "match_rail", "stray")
    rail.lift(1)
    assert (rail.cue, rail.prompt) == (["matched"], "lay")
    rail.lay("lake-1", 4)
    assert rail.moves == ["place lake-1 4"]


def test_after_undoing_a_reveal_the_rail_asks_for_the_card(opened):
    opened.lift(1)
    opened.press("undo")
    assert (opened.prompt, opened.view.rail[0]) == ("match_rail", "missing")
    opened.lay("lake-1", 1)
    opened.lift(1)
    assert opened.moves[-1] == "reveal lake-1"


def test_go_overrides_cards_left_from_the_game_before(opened):
    opened.start_crossing(LONG_FOREST)
    opened.lay("poppy-1", 7)
    assert (opened.prompt, opened.moves) == ("match_rail", [])
    opened.press("go")
    opened.lay("poppy-2", 6)
    assert opened.moves == ["place poppy-2 6"]
    assert opened.view.rail[5:] == ("held", "stray")
    opened.lift(7)
    opened.lay("poppy-1", 7)
    assert opened.moves[1:] == ["place poppy-1 7"]


def test_a_card_laid_in_a_blind_turn_is_told_why_it_does_not_count(rail):
    rail.touch("lake-1")
    rail.lay("lake-2", 2)
    assert (rail.refusal, rail.moves) == ("blind_turn", ["reveal lake-1"])


def test_cards_that_lie_on_the_rail_through_a_restart_are_not_played_again(rail):
    rail.lay("lake-1", 1)
    rail.restart()
    rail.press("go")
    rail.wait(5)
    assert (rail.moves, rail.prompt) == (["place lake-1 1"], "lay")


def test_a_card_laid_while_the_table_dozes_is_shown_and_not_played(rail):
    rail.wait(901)
    rail.lay("lake-1", 1)
    assert rail.refusal == "asleep"
    rail.press("go")
    assert (rail.moves, rail.prompt) == ([], "match_rail")


def test_a_card_lifted_while_device_was_away_is_not_revealed(opened):
    opened.send(Disconnected())
    assert opened.view.faults[0].problem == "offline"
    opened.send(Connected(opened.readers, tuple(opened.lying.values())[1:]))
    opened.wait(5)
    assert (len(opened.moves), opened.prompt, opened.view.faults) == (5, "match_rail", ())


def test_a_card_placed_by_hand_is_not_missed(rail):
    rail.by_hand("place lake-1 1")
    rail.by_hand("place lake-2 2")
    rail.press("undo")
    assert (rail.prompt, rail.view.rail[:2]) == ("lay", ("held", "free"))


def test_a_card_for_a_dead_slot_is_touched_to_the_stump(rail):
    rail.unplug(3)
    for space in (1, 2, 4, 5):
        rail.lay(f"lake-{space}", space)
    rail.touch("lake-3")
    rail.press("go")
    rail.touch(*LAKES)
    assert (rail.moves[4], rail.state.pawn) == ("place lake-3 3", (0, 8))


def test_with_two_dead_slots_the_table_asks_which(rail):
    rail.unplug(3, 6)
    rail.lay("lake-1", 1)
    rail.touch("lake-2")
    rail.press("choose", "go")
    assert rail.moves[-1] == "place lake-2 6"


def test_a_blind_turn_is_always_possible(rail):
    rail.unplug(*range(1, 8))
    assert rail.prompt == "lay_blind"
    rail.touch(*LAKES)
    assert rail.state.pawn == (0, 8)


def test_while_the_rail_waits_to_match_a_touch_plays_nothing(opened):
    opened.start_crossing(LONG_FOREST)
    opened.lift(1)
    opened.touch("lake-1")
    assert (opened.moves, opened.refusal, opened.prompt) == ([], "wrong_phase", "match_rail")


def test_the_next_card_is_pointed_out_after_a_restart(opened):
    opened.lift(1)
    opened.restart()
    opened.press("go")
    assert opened.view.rail[:3] == ("free", "next", "held")


@pytest.mark.parametrize("fault", [Disconnected(), Health((Fault("slot-1", "unplugged"),))])
def test_a_reader_that_fails_does_not_make_the_cards_match(rail, fault):
    rail.lay("lake-1", 1)
    rail.press("undo")
    rail.send(fault)
    assert rail.cue == ["undone"]


@pytest.mark.parametrize("stranger", [BUS_PASS, "wolf-1", "poppy-1"])
def test_lifting_something_else_off_the_next_cards_space_reveals_nothing(rail, stranger):
    rail.lay_five(*LAKES)
    rail.lift(1)
    rail.lay(stranger, 1)
    rail.press("go")
    rail.lift(1)
    assert (rail.state.face_down, rail.view.rail[0]) == ((1, 2, 3, 4, 5), "missing")


def test_a_card_that_go_let_stand_for_another_reveals_it(opened):
    opened.send(Disconnected())
    opened.lay("lake-9", 1)
    opened.send(Connected(opened.readers, tuple(opened.lying.values())))
    opened.press("go")
    opened.lift(1)
    assert opened.moves[-1] == "reveal lake-1"


def test_laying_a_card_plays_the_last_penalty_of_a_blind_turn_first(rail):
    rail.touch("lake-1", "lake-2", "lake-3", "lake-4", "poppy-1")
    rail.lay("lake-5", 1)
    assert rail.moves[-2:] == ["discard", "place lake-5 1"]


def test_cards_on_the_rail_are_looked_up_again_after_a_restore(rail):
    rail.lay("lake-1", 1)
    rail.store.enrol({"lake-1": UIDS["lake-2"], "lake-2": UIDS["lake-1"]})
    rail.table.reload()
    rail.press("go")
    assert (rail.prompt, rail.view.rail[0]) == ("match_rail", "missing")
