"""Reads what the doctor needs to know of a Pi from the kernel's files."""

import os
from pathlib import Path

from firmware.drivers.board import PiBoard, header_chip
from firmware.runtime.probe import MachineFacts
from firmware.wiring import Wiring
from firmware.wiring.pins import SPI_SELECTS

PWM_PINS = (12, 18)


def survey(board: PiBoard, wiring: Wiring, root: Path = Path("/")) -> MachineFacts:
    needed = _device_files(board, wiring, root)
    missing = tuple(f"/{name}" for name in needed if not (root / name).exists())
    shut = (f"/{name}" for name in needed if not os.access(root / name, os.R_OK | os.W_OK))
    uses_pwm = _has_lights(wiring) and not board.has_pio and wiring.lights.pin in PWM_PINS
    return MachineFacts(
        model=board.model,
        family=board.family,
        missing=missing,
        denied=tuple(name for name in shut if name not in missing),
        # The module may be loaded with audio off. Only this card of it takes the PWM.
        audio_clash=uses_pwm and "bcm2835 Headphones" in _text(root / "proc/asound/cards"),
        # A Zero has the kernel's sensor, but no circuit behind it.
        under_voltage=None if "Zero" in board.model else _under_voltage(root),
    )


def _has_lights(wiring: Wiring) -> bool:
    return any(wiring.led_counts.values())


def _device_files(board: PiBoard, wiring: Wiring, root: Path) -> list[str]:
    files = [f"dev/spidev0.{SPI_SELECTS.get(wiring.readers.stump, 0)}"]
    if wiring.buttons.enabled or wiring.buzzer.enabled or wiring.readers.stump not in SPI_SELECTS:
        files.append(f"dev/gpiochip{header_chip(wiring.board.gpio_chip, root)}")
    if _has_lights(wiring):
        files += ["dev/leds0"] if board.has_pio else ["dev/mem", "dev/vcio"]
    return files


def _under_voltage(root: Path) -> bool | None:
    """In the last two seconds. Reading the older get_throttled file makes the kernel warn."""
    for sensor in root.glob("sys/class/hwmon/hwmon*"):
        if _text(sensor / "name") == "rpi_volt":
            return {"0": False, "1": True}.get(_text(sensor / "in0_lcrit_alarm"))
    return None


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
