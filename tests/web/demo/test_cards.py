import pytest

from tests.web.demo.visitor import Visitor
from web.demo.emulator import STICKERS

FIVE = ("poppy-1", "meadow-1", "lake-1", "lake-2", "poppy-2")


@pytest.fixture(autouse=True)
def stacked(stack):
    stack(*FIVE)


def cards_on_readers(visitor):
    pieces = {uid: piece for piece, uid in STICKERS.items()}
    return {reader: pieces[uids[0]] for reader, uids in visitor.lying().items() if uids}


def test_a_card_is_seen_only_until_it_is_laid_on_its_slot(rail):
    rail.start_crossing()
    cards = rail.do("draw")["pieces"]
    assert (cards["hand"], cards["pile"]) == ("poppy", 39)
    assert rail.look()["pieces"] == rail.do("draw")["pieces"] == cards
    cards = rail.do("lay", space=3)["pieces"]
    assert (cards["hand"], cards["pile"], cards["drawer"]) == (None, 39, 2)
    assert cards["spaces"][2] == {"face_down": True, "picture": None, "astray": False}
    assert cards_on_readers(rail) == {"slot-3": "poppy-1"}


@pytest.mark.parametrize("build", ["rail", "stump"])
def test_cards_are_played_from_the_left_and_then_go_in_the_box(build):
    visitor = Visitor(build)
    visitor.start_crossing()
    visitor.draw_and_lay(7, 1, 4, 2, 5)
    if build == "rail":
        visitor.press("go")
    for space in (1, 2, 4, 5):
        cards = visitor.do("lift", space=space)["pieces"]
    pictures = [space["picture"] for space in cards["spaces"]]
    assert pictures == ["meadow", "lake", None, "lake", "poppy", None, None]
    visitor.do("lift", space=7)
    assert (visitor.view.state.phase, visitor.view.state.pile) == ("plan", 35)
    assert visitor.spaces("face_down") == visitor.spaces("picture") == []
    assert cards_on_readers(visitor) == {}


def test_a_card_lifted_too_early_is_refused_unseen_until_it_is_put_back(rail):
    rail.start_crossing()
    rail.draw_and_lay(2)
    space = rail.do("lift", space=2)["pieces"]["spaces"][1]
    assert rail.refusal == "lifted_early"
    assert space == {"face_down": True, "picture": None, "astray": True}
    rail.do("tidy")
    assert (rail.spaces("astray"), rail.view.rail[1]) == ([], "held")


def test_after_an_undo_the_card_goes_back_on_the_pile(rail):
    rail.start_crossing()
    rail.draw_and_lay(2)
    rail.press("undo")
    assert (rail.view.prompt.kind, rail.spaces("astray")) == ("match_rail", [2])
    assert rail.draw_and_lay(5) == ["poppy"]
    assert cards_on_readers(rail) == {"slot-5": "poppy-1"}
    assert rail.view.state.face_down == (5,)


def test_cards_placed_by_hand_can_be_lifted(rail):
    rail.start_crossing()
    for space in range(1, 6):
        rail.by_hand(f"place lake-{space} {space}")
    rail.press("go")
    assert rail.spaces("astray") == [1, 2, 3, 4, 5]
    assert rail.do("lift", space=1)["pieces"]["spaces"][0]["picture"] == "lake"
    assert rail.spaces("astray") == []


def test_looking_leaves_the_readers_alone(rail):
    rail.start_crossing()
    rail.by_hand("place lake-1 1")
    rail.rig.lay("slot-4", "deadbeef")
    assert rail.spaces("astray") == [1, 4]
    assert rail.handled == 0


def test_a_card_for_a_dead_slot_goes_by_way_of_the_stump(rail):
    rail.rig.chips["slot-1"].fault = "unplugged"
    rail.sleep(1.5)
    rail.start_crossing()
    rail.do("draw")
    assert rail.do("lay", space=1)["objection"] == "reader_first"
    rail.draw_and_lay(2, 1, 3, 4, 5)
    rail.press("go")
    assert rail.do("lift", space=1)["pieces"]["spaces"][0]["picture"] == "meadow"


def test_the_players_keep_the_rules_that_a_lone_stump_cannot_see(stump):
    stump.start_crossing()
    assert stump.do("lay", space=1)["objection"] == "draw_first"
    stump.draw_and_lay(1)
    assert stump.do("lift", space=1)["objection"] == "five_first"
    stump.do("draw")
    assert stump.do("lay", space=1)["objection"] == "space_taken"
    assert stump.do("lay", space=8)["objection"] == "not_now"
    stump.draw_and_lay(2, 3, 4, 5)
    assert stump.do("draw")["objection"] == "not_now"
    assert stump.do("lift", space=2)["objection"] == "leftmost_first"
    assert stump.handled == 0


def test_an_undo_leads_back_into_a_blind_turn_as_it_was_laid(stump):
    stump.start_crossing()
    stump.draw_and_lay(7, 6, 5, 4, 3)
    for space in (3, 4, 5, 6, 7):
        stump.do("lift", space=space)
    stump.draw_and_lay(1)
    stump.press("undo")
    assert (stump.spaces("picture"), stump.spaces("face_down")) == ([3, 4, 5, 6], [7])
    stump.do("lift", space=7)
    assert stump.game.moves[-1] == "reveal poppy-1"


@pytest.mark.parametrize("turned_up", [0, 2])
def test_blind_cards_come_up_as_they_were_laid_after_a_restart(stump, stack, turned_up):
    drawn = ("jump-1", "joker-1", "lake-1", "poppy-1", "meadow-1")
    stack(*drawn)
    stump.start_crossing()
    stump.draw_and_lay(7, 6, 4, 1, 2)
    for space in (1, 2)[:turned_up]:
        stump.do("lift", space=space)
    before = stump.look()["pieces"]
    stump.restart()
    assert stump.look()["pieces"] == before
    stump.press("go")
    for space in stump.spaces("face_down"):
        stump.do("lift", space=space)
        if stump.view.state.phase == "choose":
            stump.press("go")
    revealed = [move.split()[1] for move in stump.game.moves if move.startswith("reveal")]
    assert revealed == ["poppy-1", "meadow-1", "lake-1", "joker-1", "jump-1"]


def test_a_restart_keeps_the_cards_that_are_laid_and_the_one_in_the_hand(stump):
    stump.start_crossing()
    stump.draw_and_lay(6, 2)
    stump.do("draw")
    stump.restart()
    assert (stump.spaces("face_down"), stump.look()["pieces"]["hand"]) == ([2, 6], "lake")
    stump.start_crossing()
    assert (stump.spaces("face_down"), stump.look()["pieces"]["hand"]) == ([], None)
