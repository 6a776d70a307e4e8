"""The SPI bus, and a chip select of its own for each reader on it."""

from collections.abc import Sequence
from typing import Protocol


class Spi(Protocol):
    def xfer2(self, data: Sequence[int], /) -> list[int]:
        """Sends the bytes with the chip selected throughout, and returns as many."""

    def close(self) -> None: ...


class Select(Protocol):
    """A `gpiozero.DigitalOutputDevice` with `active_high=False`."""

    def on(self) -> None: ...

    def off(self) -> None: ...


class SelectedSpi:
    """One chip on a shared bus. Whoever opened the bus and the pin closes them."""

    def __init__(self, bus: Spi, select: Select) -> None:
        self._bus = bus
        self._select = select

    def xfer2(self, data: Sequence[int], /) -> list[int]:
        self._select.on()
        try:
            return self._bus.xfer2(data)
        finally:
            self._select.off()

    def close(self) -> None:
        self._select.off()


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
