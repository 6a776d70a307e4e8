"""Device on a Raspberry Pi's own bus, pins and LED line."""

import logging
import subprocess
import threading
from functools import cache, partial
from pathlib import Path

from gpiozero import Factory

from companion.base.errors import BadInput
from companion.model.inputs import Fault
from firmware.device.claim import WiresTaken, claimed_wires
from firmware.device.hardware import Hardware
from firmware.device.machine import survey
from firmware.device.process import serve
from firmware.drivers.board import PiBoard, detect_board, header_chip
from firmware.drivers.spi import Spi, open_spi
from firmware.drivers.strips import open_strip
from firmware.wiring import Wiring

CLAIM_AGAIN_SECONDS = 5

log = logging.getLogger(__name__)


def run_on_pi(
    wiring: Wiring, runtime: Path, stop: threading.Event, faults: tuple[Fault, ...] = ()
) -> None:
    board = detect_board()
    if board is None:
        raise BadInput("this is not a Raspberry Pi")
    if board.family is None:
        log.warning("Woodlight is made for a Pi Zero 2 W, 3, 4 or 5, and this is a %s", board.model)
    while not stop.is_set():
        try:
            with claimed_wires():
                serve(wiring, runtime, pi_hardware(board, wiring), stop, faults=faults)
        except WiresTaken:
            log.warning("Waiting for the doctor, or another Woodlight, to let go of the wires")
            stop.wait(CLAIM_AGAIN_SECONDS)


def pi_hardware(board: PiBoard, wiring: Wiring) -> Hardware:
    return Hardware(
        pins=cache(partial(_open_pins, wiring.board.gpio_chip)),
        open_spi=partial(_open_spi, wiring.readers.spi_hz),
        open_strip=partial(open_strip, board, wiring.lights),
        power_off=_power_off,
        survey=partial(survey, board, wiring),
    )


def _open_pins(chip: int | None) -> Factory:
    # By name, since gpiozero would quietly fall back on factories that fail on a Pi 5.
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip=header_chip(chip))


def _open_spi(speed_hz: int, device: int) -> Spi:
    try:
        return open_spi(0, device, speed_hz)
    except FileNotFoundError as error:
        raise OSError("SPI is off: config.txt needs the line dtparam=spi=on") from error


def _power_off() -> None:
    try:
        subprocess.run(["systemctl", "poweroff"], check=True, timeout=30)
    except (OSError, subprocess.SubprocessError) as error:
        log.error("The Pi did not power off: %s", error)
