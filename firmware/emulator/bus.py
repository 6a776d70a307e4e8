"""An SPI bus with the face of `spidev.SpiDev`, which takes as long as the real one."""

import errno
import os
from collections.abc import Callable, Sequence

from companion.base.clock import Clock
from firmware.emulator.chip import EmulatedChip

BYTE_TIME = 8 / 1_000_000
TRANSFER_TIME = 20e-6  # assumed, for the system call and the kernel's driver
MAX_DRIFT = 0.0005  # how far the bus's time may run ahead of the clock, or behind it


class EmulatedSpi:
    """Each chip comes with a function that says whether its select line is low.

    A real sleep overshoots by more than a whole transfer lasts. So the bus keeps an account
    of the time it owes, sleeps that off in larger pieces, and shows the chips the time as if
    it had been paid. A clock that never overshoots is paid at once, and exactly.
    """

    def __init__(
        self, clock: Clock, chips: Sequence[tuple[EmulatedChip, Callable[[], bool]]]
    ) -> None:
        self.transfers = 0
        self._clock = clock
        self._chips = tuple(chips)
        self._debt = 0.0
        self._credit_limit = 0.0
        self._closed = False

    def xfer2(self, data: Sequence[int]) -> list[int]:
        if self._closed:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        self.transfers += 1
        ends = self._clock.now() + self._debt + TRANSFER_TIME + len(data) * BYTE_TIME
        answer = None
        for chip, selected in self._chips:
            if selected():
                own = chip.transfer(data, ends)
                # Where two chips drive MISO at once, the low level wins.
                answer = own if answer is None else list(map(int.__and__, answer, own))
        self._settle(ends)
        return answer or [0] * len(data)

    def close(self) -> None:
        self._closed = True

    def _settle(self, ends: float) -> None:
        pending = ends - self._clock.now()
        if pending > self._credit_limit:
            self._clock.sleep(pending)
            pending = ends - self._clock.now()
            self._credit_limit = MAX_DRIFT if pending < -1e-6 else 0.0
        self._debt = max(pending, -MAX_DRIFT)
