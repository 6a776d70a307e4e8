"""The baseline: the mfrc522 package as it comes, polled the way its own examples do."""

import sys
from unittest import mock

from firmware.drivers.package import MFRC522


def stock_reader(spi):
    """An unmodified MFRC522, constructor and all, whose spidev is the given bus."""
    port = mock.Mock()
    port.xfer2 = spi.xfer2
    module = sys.modules[MFRC522.__module__]
    with mock.patch.multiple(module, GPIO=mock.Mock(), spidev=mock.Mock(SpiDev=lambda: port)):
        return MFRC522()


def stock_poll(reader, on_answer=lambda: None):
    """The four bytes that the package takes for a UID, or None."""
    status, _ = reader.MFRC522_Request(reader.PICC_REQIDL)
    if status != reader.MI_OK:
        return None
    on_answer()
    status, answer = reader.MFRC522_Anticoll()
    return bytes(answer[:4]) if status == reader.MI_OK else None


class StockLoop:
    """Polls one reader, or several in turn, flat out. Steps like a Scanner.

    It is given every advantage: no pause between polls, all antennas on throughout, and a
    tag counts as felt at its first answer.
    """

    def __init__(self, spis, *, on_felt, on_uid):
        self._readers = [(name, stock_reader(spi)) for name, spi in spis.items()]
        self._on_felt = on_felt
        self._on_uid = on_uid
        self._turn = 0

    def step(self):
        name, reader = self._readers[self._turn % len(self._readers)]
        self._turn += 1
        if uid := stock_poll(reader, lambda: self._on_felt(name)):
            self._on_uid(name, uid)
