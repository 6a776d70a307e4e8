"""Readers and strips that fail, as the players meet them: on the page, in light, in the game."""

import pytest

from firmware.wiring import demo_wiring
from tests.firmware.whole_table import WholeTable

SENTENCES = {
    "unplugged": "does not answer",
    "noisy": "answers unclearly",
    "reset": "lost its set-up",
}


def go_wrong(chip, fault):
    if fault == "reset":
        chip.power_on_reset()
    else:
        chip.fault = fault


@pytest.mark.parametrize("fault", SENTENCES)
def test_a_failing_stump_is_named_in_words_and_light_and_mends(duel, fault):
    duel.run(3)
    healthy = duel.red("stump")
    go_wrong(duel.chips["stump"], fault)
    duel.run(1)
    [sentence] = duel.words.faults
    assert sentence.startswith(f"The stump’s reader {SENTENCES[fault]}")
    assert len(set(duel.red("stump")) - set(healthy)) >= 3
    duel.chips["stump"].fault = None
    duel.run(2)
    assert (duel.words.faults, duel.red("stump")) == ([], healthy)
    duel.touch("empty-1")
    assert duel.moves[1:] == ["turn empty-1"]


@pytest.mark.parametrize("space", [1, 2], ids=["the next card's", "a later card's"])
@pytest.mark.parametrize("fault", SENTENCES)
def test_a_failing_slot_is_named_and_its_card_is_not_taken_as_lifted(opened, fault, space):
    opened.run(2)
    moves = opened.moves
    go_wrong(opened.chips[f"slot-{space}"], fault)
    opened.run(1)
    [sentence] = opened.words.faults
    assert sentence.startswith(f"The reader under space {space} {SENTENCES[fault]}")
    assert opened.red("slots") == [space - 1]
    opened.chips[f"slot-{space}"].fault = None
    opened.run(2)
    assert (opened.words.faults, opened.red("slots")) == ([], [])
    assert (opened.moves, opened.refusals) == (moves, [])
    opened.lift(1)
    assert opened.moves == [*moves, "reveal lake-1"]


def test_a_tree_that_rests_through_a_loose_wire_is_not_played_twice(duel):
    duel.lay("stump", "empty-1")
    for fault in (None, "unplugged", None, "noisy", None):
        duel.chips["stump"].fault = fault
        duel.run(1.5)
    assert duel.moves[1:] == ["turn empty-1"]


def test_a_rail_whose_slot_dies_under_a_card_finishes_from_the_stump(opened):
    opened.chips["slot-2"].fault = "unplugged"
    opened.lift(1)
    opened.lift(2)
    assert opened.moves[5:] == ["reveal lake-1"]
    opened.touch("lake-2")
    opened.lift(3)
    opened.lift(4)
    assert (opened.view.state.result, opened.refusals) == ("won", [])


@pytest.mark.parametrize("dead", [(3, 4, 5, 6, 7), (1, 2, 3, 4, 5, 6, 7)])
def test_cards_for_dead_slots_are_played_from_the_stump(crossing, dead):
    cards = ("lake-1", "lake-2", "meadow-1", "meadow-2", "poppy-1")
    for space in dead:
        crossing.chips[f"slot-{space}"].fault = "unplugged"
    crossing.run(3)
    assert crossing.red("slots") == [space - 1 for space in dead]
    if 1 not in dead:
        crossing.place_five(*cards[:2])
        for card in cards[2:]:
            crossing.touch(card)
            crossing.press("go")  # for the first free space with no reader
        crossing.press("go")
    for card in cards[:4]:
        crossing.touch(card)
    assert (crossing.view.state.result, crossing.refusals) == ("won", [])


def test_a_strip_that_fails_to_start_says_why_and_the_game_goes_on():
    table = WholeTable(start=False)
    table.strip.failure = "mmap() failed"
    table.start()
    table.start_duel()
    table.touch("basket-4")
    [sentence] = table.words.faults
    assert sentence.startswith("The light chain is not working")
    assert "mmap() failed" in sentence
    assert (table.moves[1:], table.lit) == (["turn basket-4"], False)
    table.strip.failure = None
    table.run(2)
    assert (table.words.faults, table.lit) == ([], True)


@pytest.mark.parametrize("build", ["stump", "rail"])
@pytest.mark.parametrize("how", ["Undo is held", "the process stops"])
def test_shutting_down_leaves_the_leds_dark_and_the_antennas_off(build, how):
    table = WholeTable(demo_wiring(build))
    table.start_duel()
    table.touch("basket-4")
    assert table.lit
    if how == "Undo is held":
        table.press("undo", 5.2)
        table.run(4)
        assert table.power_offs == 1
    else:
        while not any(chip.antenna_on for chip in table.chips.values()):
            table.run(0.001)
        table.device.close()
    assert (table.lit, table.tone()) == (False, None)
    assert not any(chip.antenna_on for chip in table.chips.values())
    assert table.moves == ["deal", "turn basket-4"]
