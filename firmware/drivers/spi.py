"""The SPI bus, and a chip select of its own for each reader on it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gpiozero import DigitalOutputDevice


class Spi(Protocol):
    def xfer2(self, data: Sequence[int], /) -> list[int]:
        """Sends the bytes with the chip selected throughout, and returns as many."""

    def close(self) -> None: ...


class SelectedSpi:
    """One chip on a shared bus, selected by an output with `active_high=False`.

    Whoever opened the bus and the output closes them.
    """

    def __init__(self, bus: Spi, select: "DigitalOutputDevice") -> None:
        self._bus = bus
        self._select = select  # gpiozero frees the pin of a device that nobody holds
        # The pin takes less than half the time of `on` and `off`, a thousand times a second.
        self._pin = select.pin

    def xfer2(self, data: Sequence[int], /) -> list[int]:
        self._pin.state = False
        try:
            return self._bus.xfer2(data)
        finally:
            self._pin.state = True

    def close(self) -> None:
        self._pin.state = True


def open_spi(bus: int, device: int, speed_hz: int) -> Spi:
    """Opens /dev/spidev<bus>.<device>, or raises OSError."""
    import spidev  # compiled, and only there on Linux

    port = spidev.SpiDev()
    port.open(bus, device)
    try:
        port.mode = 0
        port.max_speed_hz = speed_hz
    except OSError:
        port.close()
        raise
    opened: Spi = port
    return opened
