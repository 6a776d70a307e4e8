"""The real reader driver on emulated chips, and hands to play on them."""

import heapq
import itertools

from gpiozero import DigitalOutputDevice

from companion.model.inputs import STUMP, Touched, slot_name
from firmware.drivers.reader import Reader
from firmware.drivers.scanner import Scanner
from firmware.drivers.spi import SelectedSpi
from firmware.emulator.bus import EmulatedSpi
from firmware.emulator.chip import EmulatedChip
from firmware.emulator.rig import mock_pins
from tests.clock import FakeClock

RAIL = [STUMP, *map(slot_name, range(1, 8))]
SELECT_PINS = (4, 5, 6, 16, 17, 22, 23, 24, 26, 27)


def sticker(number):
    """A 7-byte UID. Like stickers from one roll, all share their first three bytes."""
    return b"\x04\xa1\xb2" + number.to_bytes(3, "little") + b"\x80"


def touch(uid, reader=STUMP, back_after=()):
    return Touched(reader, uid.hex(), tuple(other.hex() for other in back_after))


class Wires:
    """One chip on CE0, or several behind gpiozero's chip selects."""

    def __init__(self, clock, names, seed=0):
        self.clock = clock
        self.chips = {name: EmulatedChip(clock, seed + place) for place, name in enumerate(names)}
        if len(names) == 1:
            self.bus = EmulatedSpi(clock, [(self.chips[names[0]], lambda: True)])
            self.spis = {names[0]: self.bus}
            return
        factory = mock_pins()
        selects = {
            name: DigitalOutputDevice(pin, active_high=False, pin_factory=factory)
            for name, pin in zip(names, SELECT_PINS, strict=False)
        }
        self.bus = EmulatedSpi(
            clock,
            [(self.chips[name], lambda pin=selects[name].pin: not pin.state) for name in names],
        )
        self.spis = {name: SelectedSpi(self.bus, selects[name]) for name in names}


class CueClock(FakeClock):
    """Runs cues at their exact time, so that a hand can move in the middle of a poll."""

    def __init__(self):
        super().__init__()
        self._cues = []
        self._order = itertools.count()

    def after(self, seconds, action):
        heapq.heappush(self._cues, (self.time + seconds, next(self._order), action))

    def sleep(self, seconds):
        assert seconds >= 0
        until = self.time + seconds
        while self._cues and self._cues[0][0] <= until:
            self.time, _, action = heapq.heappop(self._cues)
            action()
        self.time = until


class Scan(Wires):
    """A Scanner, and all that it has said."""

    def __init__(self, names=(STUMP,), *, seed=0, drop=0.0, garble=0.0, started=True):
        super().__init__(CueClock(), names, seed)
        for chip in self.chips.values():
            chip.drop_rate, chip.garble_rate = drop, garble
        self.felt, self.inputs, self.reports = [], [], []
        self.scanner = Scanner(
            {name: Reader(spi, self.clock) for name, spi in self.spis.items()},
            self.clock,
            on_felt=self.felt.append,
            on_input=self.inputs.append,
            on_faults=self.reports.append,
        )
        if started:
            self.scanner.start()

    def wait(self, seconds):
        until = self.clock.now() + seconds
        while self.clock.now() < until:
            self.scanner.step()

    def lay(self, *uids, on=STUMP, wait=0.5):
        self.chips[on].lay(uids)
        self.wait(wait)

    def lift(self, on=STUMP, wait=0.5):
        self.lay(on=on, wait=wait)

    @property
    def problems(self):
        return {fault.part: fault.problem for fault in self.scanner.faults}
