"""Loose wires: each is named, mends by itself, and costs no move."""

from random import Random

import pytest

from companion.model.inputs import Fault, Sensed
from tests.firmware.drivers.wired import RAIL, Scan, sticker, touch

WOLF, CARD, OTHER_CARD = map(sticker, (1, 2, 3))
lasting_faults = pytest.mark.parametrize("fault", ["unplugged", "noisy"])


@pytest.fixture
def rail():
    """A tree rests on the stump and a card on the first slot, and both are old news."""
    scan = Scan(RAIL)
    scan.lay(WOLF)
    scan.lay(CARD, on="slot-1")
    scan.inputs.clear()
    scan.felt.clear()
    return scan


@lasting_faults
@pytest.mark.parametrize("reader", ["stump", "slot-1", "slot-2"])
def test_a_fault_is_named_and_mends_within_2_s_with_nothing_lifted(rail, reader, fault):
    slots = rail.scanner.slots
    rail.chips[reader].fault = fault
    rail.wait(0.2)
    assert rail.problems == {reader: fault}
    rail.wait(5)
    assert rail.scanner.slots == slots
    rail.chips[reader].fault = None
    rail.wait(1.8)
    assert rail.reports == [(Fault(reader, fault),), ()]
    assert (rail.felt, rail.inputs) == ([], [])


def test_a_reset_is_mended_at_once_and_listed_long_enough_to_be_seen(rail):
    rail.chips["slot-2"].power_on_reset()
    rail.lay(OTHER_CARD, on="slot-2", wait=0.25)
    assert rail.inputs == [Sensed("slot-2", OTHER_CARD.hex())]
    rail.wait(1.5)
    assert rail.problems == {"slot-2": "reset"}
    rail.wait(0.7)
    assert rail.reports == [(Fault("slot-2", "reset"),), ()]


def test_a_mended_reader_says_what_changed_meanwhile(rail):
    for reader, uids in (("slot-1", []), ("slot-2", [CARD]), ("stump", [OTHER_CARD])):
        rail.chips[reader].fault = "unplugged"
        rail.lay(*uids, on=reader)
    assert rail.inputs == []
    for chip in rail.chips.values():
        chip.fault = None
    rail.wait(1)
    assert len(rail.inputs) == 3
    assert set(rail.inputs) == {Sensed("slot-1"), Sensed("slot-2", CARD.hex()), touch(OTHER_CARD)}


@lasting_faults
def test_the_stump_plays_on_beside_seven_dead_slots(rail, fault):
    for slot in RAIL[1:]:
        rail.chips[slot].fault = fault
    pieces = [sticker(number) for number in range(10, 30)]
    for piece in pieces:
        rail.lay(piece, wait=0.12)
    assert rail.inputs == [touch(piece) for piece in pieces]
    assert rail.problems == dict.fromkeys(RAIL[1:], fault)


def test_readers_that_are_missing_at_the_start_join_in_later():
    scan = Scan(["stump", "slot-1"], started=False)
    for chip, uid in zip(scan.chips.values(), (WOLF, CARD), strict=True):
        chip.fault = "unplugged"
        chip.lay([uid])
    scan.scanner.start()
    assert scan.problems == {"stump": "unplugged", "slot-1": "unplugged"}
    scan.wait(1)
    for chip in scan.chips.values():
        chip.fault = None
    scan.wait(1)
    assert (scan.problems, scan.inputs) == ({}, [Sensed("slot-1", CARD.hex())])


def test_an_error_from_the_bus_is_a_fault_and_not_a_crash(rail, monkeypatch):
    def broken(_):
        raise OSError("Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(rail.bus, "xfer2", broken)
        rail.wait(1)
        assert rail.scanner.faults == tuple(
            Fault(reader, "failed", "Input/output error") for reader in RAIL
        )
        rail.scanner.stop()
    rail.wait(1)
    assert (rail.problems, rail.inputs) == ({}, [])


def test_a_stray_write_that_deafens_the_chip_is_found_and_undone():
    scan = Scan()
    scan.bus.xfer2([0x13 << 1, 0x10])  # the receiver listens at 212 kbit/s
    scan.lay(WOLF, wait=1.5)
    assert (scan.reports[0], scan.inputs) == ((Fault("stump", "noisy"),), [touch(WOLF)])


def test_a_stray_write_that_deafens_the_chip_lifts_no_card(rail):
    for _ in range(5):
        rail.spis["slot-1"].xfer2([0x13 << 1, 0x10])
        rail.wait(1.7)
    assert rail.inputs == []


def test_a_tag_that_can_never_be_read_makes_the_reader_noisy_and_stays_put(rail):
    rail.chips["slot-1"].garble_rate = 1
    rail.wait(2)
    assert rail.problems == {"slot-1": "noisy"}
    rail.wait(5)
    rail.chips["slot-1"].garble_rate = 0
    rail.wait(1.8)
    assert (rail.reports, rail.inputs) == ([(Fault("slot-1", "noisy"),), ()], [])


@pytest.mark.parametrize("fault", ["unplugged", "noisy", "reset"])
def test_a_fault_at_any_instant_of_a_touch_neither_loses_nor_doubles_it(fault):
    scan, random = Scan(), Random(fault)
    chip = scan.chips["stump"]
    pieces = [sticker(number) for number in range(150)]
    for piece in pieces:
        begins = random.uniform(0, 0.06)
        if fault == "reset":
            scan.clock.after(begins, chip.power_on_reset)
        else:
            scan.clock.after(begins, lambda: setattr(chip, "fault", fault))
            ends = begins + random.choice([0.0001, 0.001, 0.01, 0.1])
            scan.clock.after(ends, lambda: setattr(chip, "fault", None))
        scan.lay(piece, wait=0.6)
        scan.lift(wait=random.choice([0, 0.15]))
    assert scan.inputs == [touch(piece) for piece in pieces]
