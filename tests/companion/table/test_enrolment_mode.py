import pytest
from msgspec.structs import replace

from companion.enrolment import tasks
from companion.enrolment.job import Check
from companion.games import GAMES
from tests.table import LONG_FOREST, Players


def without_cue(view):
    return replace(view, version=0, cue=None)


@pytest.mark.parametrize(
    "hand_back",
    [
        lambda table: table.press("go"),
        lambda table: table.hold("go"),
        lambda table: table.table.stop_enrolment(table.now),
    ],
)
def test_a_game_is_left_as_it_was_with_its_open_question(table, hand_back):
    table.start_duel()
    table.touch("signpost-1")
    table.press("choose")
    before = table.view
    table.start_enrolment(Check)
    table.touch("basket-4", "lake-1")
    table.press("undo", "choose")
    table.hold("choose")
    hand_back(table)
    assert without_cue(table.view) == without_cue(before)
    table.press("go")
    assert table.moves == ["deal", "pass", "turn signpost-1"]


def test_cards_that_were_moved_meanwhile_play_nothing_and_are_asked_for(rail):
    rail.start_crossing(LONG_FOREST)
    rail.lay_five(*GAMES.pieces[-5:])
    rail.press("go")
    rail.start_enrolment(Check)
    rail.lift(1)
    rail.press("go")
    assert (len(rail.moves), rail.prompt) == (5, "match_rail")


def test_when_the_phone_goes_flat_the_table_comes_back_asleep(table):
    table.start_duel()
    table.start_enrolment(Check)
    for _ in range(6):
        table.wait(11)
        table.touch("basket-4")
    assert (table.prompt, table.moves) == ("wake", ["deal"])


def test_a_page_that_is_left_open_keeps_it_for_a_quarter_of_an_hour(table):
    table.start_enrolment(Check)
    prompts = []
    for _ in range(31):
        table.table.enrolment.renew(table.now)
        prompts.append(table.prompt)
        table.wait(30)
    assert prompts == ["show_pieces"] * 30 + ["idle"]


def test_enrolment_goes_on_while_the_phones_screen_is_dark():
    table = Players(set_up=False)
    table.start_enrolment(tasks.enrol)
    for piece in GAMES.pieces[:9]:
        table.wait(50)
        table.touch(piece)
    assert len(table.store.stickers()) == 9
    table.wait(61)
    assert table.prompt == "idle"


def test_a_move_from_another_page_takes_the_table_back(table):
    table.start_duel()
    table.start_enrolment(Check)
    assert table.by_hand("pass") == "ok"
    assert (table.prompt, table.table.enrolment.job) == ("turn", None)


def test_after_a_job_undo_is_the_jobs_only_until_somebody_plays(table):
    table.start_duel()
    table.start_enrolment(tasks.redo, "jump")
    table.touch("jump-1", "jump-2", "jump-3")
    table.press("undo")
    assert (table.prompt, table.moves) == ("show_pieces", ["deal"])
    table.touch("jump-3", "basket-4")
    assert table.moves == ["deal", "turn basket-4"]
    table.press("undo")
    assert (table.prompt, table.moves) == ("turn", ["deal"])
