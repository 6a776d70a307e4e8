import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.drivers.chip import ChipError
from firmware.drivers.reader import Reader, with_crc
from tests.clock import FakeClock
from tests.firmware.drivers.wired import Wires, sticker


def reader_with(*uids):
    wires = Wires(FakeClock(), ["stump"])
    wires.chips["stump"].lay(uids)
    reader = Reader(wires.bus, wires.clock)
    reader.start()
    return reader, wires


def is_allowed(uid):
    """The standard keeps the cascade tag out of the first byte of a UID's last level."""
    return uid[-4] != 0x88


# Few byte values, so that UIDs often share a long beginning and collide late.
uid_bytes = st.sampled_from([0x00, 0x01, 0x80]) | st.integers(0, 255)
any_uid = (
    st.sampled_from([4, 7, 10])
    .flatmap(lambda size: st.lists(uid_bytes, min_size=size, max_size=size))
    .map(bytes)
    .filter(is_allowed)
)


@settings(deadline=None, max_examples=200)
@given(st.frozensets(any_uid, max_size=4))
def test_a_look_finds_whatever_lies_there_every_time(uids):
    reader, _ = reader_with(*uids)
    assert [reader.look(), reader.look()] == [uids, uids]


def test_a_whole_pile_is_still_several_tags():
    pile = {sticker(number) for number in range(40)}
    found = reader_with(*pile)[0].look()
    assert len(found) > 1
    assert found <= pile


@pytest.mark.parametrize("other", [sticker(0), sticker(3), bytes.fromhex("deadbeef")])
def test_expecting_a_resting_tag_hides_no_other(other):
    assert reader_with(other)[0].look(resting=sticker(1)) == {other}
    assert reader_with(other, sticker(1))[0].look(resting=sticker(1)) == {other, sticker(1)}


def test_the_first_answer_is_announced_before_the_uid_is_read():
    reader, wires = reader_with(sticker(1))
    times = []
    reader.look(on_answer=lambda: times.append(wires.clock.now()))
    [announced] = times
    assert wires.clock.now() - announced > 0.003  # what the UID takes on the air


def test_damaged_answers_never_make_a_wrong_uid_or_an_empty_reader():
    reader, wires = reader_with(sticker(1))
    wires.chips["stump"].garble_rate = 0.4
    assert {reader.look() for _ in range(300)} == {frozenset([sticker(1)]), None}


def test_an_unplugged_chip_is_not_an_empty_one():
    reader, wires = reader_with()
    wires.chips["stump"].fault = "unplugged"
    with pytest.raises(ChipError, match="unplugged"):
        reader.look()


def test_the_crc_has_the_standards_check_values():
    assert with_crc(b"\x00\x00")[2:] == b"\xa0\x1e"
    assert with_crc(b"\x12\x34")[2:] == b"\x26\xcf"


def test_the_import_leaves_no_stand_in_and_loads_no_pin_library():
    script = (
        "import sys, firmware.drivers.scanner;"
        "print(*sorted({'RPi', 'RPi.GPIO', 'spidev', 'gpiozero', 'mfrc522'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "mfrc522\n"
