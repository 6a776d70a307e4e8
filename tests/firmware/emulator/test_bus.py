import pytest

from firmware.emulator.bus import EmulatedSpi
from firmware.emulator.chip import EmulatedChip
from tests.clock import FakeClock

READ_VERSION = [0xEE, 0]


class LateClock(FakeClock):
    """Oversleeps as a real one does, by more than a transfer lasts."""

    sleeps = 0

    def sleep(self, seconds):
        self.sleeps += 1
        super().sleep(seconds + 0.0001)


def test_a_transfer_takes_8_microseconds_a_byte_and_20_more():
    clock = FakeClock()
    bus = EmulatedSpi(clock, [])
    began = clock.now()
    bus.xfer2([0] * 10)
    assert clock.now() - began == pytest.approx(100e-6)
    assert bus.transfers == 1


def test_a_clock_that_oversleeps_keeps_the_same_pace_with_few_sleeps():
    clock = LateClock()
    bus = EmulatedSpi(clock, [])
    began = clock.now()
    for _ in range(2000):
        bus.xfer2(READ_VERSION)
    assert clock.now() - began == pytest.approx(0.072, abs=0.0005)
    assert clock.sleeps < 200


def test_only_a_selected_chip_listens_and_answers():
    clock, low = FakeClock(), set()
    chips = [EmulatedChip(clock), EmulatedChip(clock)]
    bus = EmulatedSpi(clock, [(chip, lambda chip=chip: chip in low) for chip in chips])
    assert bus.xfer2(READ_VERSION) == [0, 0]
    low.add(chips[1])
    assert bus.xfer2(READ_VERSION) == [0, 0x92]
    bus.xfer2([0x28, 0x83])
    assert [chip.antenna_on for chip in chips] == [False, True]
    low.add(chips[0])
    assert bus.xfer2([0xA8, 0]) == [0, 0x80]


def test_a_closed_bus_raises_as_spidev_does():
    bus = EmulatedSpi(FakeClock(), [])
    bus.close()
    with pytest.raises(OSError, match="Bad file descriptor"):
        bus.xfer2(READ_VERSION)
