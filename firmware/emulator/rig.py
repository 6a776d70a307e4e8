"""A whole table of emulated hardware, wired as a wiring file says."""

import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from companion.show.zones import Frame
from companion.table.inputs import Fault
from firmware.clock import Clock, SystemClock
from firmware.device.hardware import Hardware
from firmware.device.process import Timer, serve
from firmware.drivers.chain import Chain
from firmware.drivers.strips import Ws281xStrip
from firmware.emulator.bus import EmulatedSpi
from firmware.emulator.chip import Chip
from firmware.emulator.control import Control
from firmware.emulator.pins import Fingers, mock_pins
from firmware.emulator.strip import EmulatedStrip
from firmware.wiring import Wiring
from firmware.wiring.pins import SPI_SELECTS


class Rig:
    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self.chips = {name: Chip(clock, seed) for seed, name in enumerate(wiring.readers.selects)}
        self.pins = mock_pins()
        self.fingers = Fingers(wiring.buttons, self.pins, clock)
        self.strip = EmulatedStrip(clock)
        self.spi: EmulatedSpi | None = None  # as last opened
        self.hardware = Hardware(
            pins=lambda: self.pins,
            open_spi=self._open_spi,
            open_strip=lambda count: Ws281xStrip(wiring.lights, count, self.strip.pixel_strip),
            power_off=lambda: None,  # the computer that emulates is not ours to switch off
        )
        self._wiring = wiring
        self._clock = clock
        self._chain = Chain(wiring)
        self._buzzer = self.pins.pin(wiring.buzzer.pin)

    def leds(self) -> Frame:
        """The last frame that the strip got, sorted back into its zones."""
        if not self.strip.frames:
            return self._chain.zones.dark()
        return self._chain.unthread(self.strip.frames[-1].colours)

    def tone(self) -> float | None:
        hertz = self._buzzer.frequency
        return float(hertz) if hertz and self._buzzer.state else None

    def _open_spi(self, device: int) -> EmulatedSpi:
        selects = self._wiring.readers.selects
        wired = [(self.chips[name], self._selected(pin, device)) for name, pin in selects.items()]
        self.spi = EmulatedSpi(self._clock, wired)
        return self.spi

    def _selected(self, number: int, device: int) -> Callable[[], bool]:
        if number in SPI_SELECTS:
            return lambda: SPI_SELECTS[number] == device
        pin = self.pins.pin(number)
        return lambda: not pin.state


def run_emulated(
    wiring: Wiring, runtime: Path, stop: threading.Event, faults: tuple[Fault, ...] = ()
) -> None:
    clock = SystemClock()
    rig = Rig(wiring, clock)
    fingers = Timer(rig.fingers.step, clock, stop)
    with closing(Control(rig, runtime, fingers.wake, stop)) as control:
        serve(wiring, runtime, rig.hardware, stop, [fingers, control], faults)
