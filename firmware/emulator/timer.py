"""The MFRC522's countdown timer, worked out from the time rather than ticked."""

import math

from firmware.emulator import registers as reg
from firmware.emulator.frames import CARRIER_HZ


class ChipTimer:
    def __init__(self, registers: bytearray) -> None:
        self._registers = registers
        self._ends_at = math.inf
        self._tick = 0.0
        self._period = 0.0
        self._stopped_on = 0

    @property
    def running(self) -> bool:
        return self._ends_at < math.inf

    def start(self, now: float) -> None:
        registers = self._registers
        prescaler = (registers[reg.T_MODE] & 0x0F) << 8 | registers[reg.T_PRESCALER]
        reload = registers[reg.T_RELOAD_HIGH] << 8 | registers[reg.T_RELOAD_LOW]
        self._tick = (2 * prescaler + 1) / CARRIER_HZ
        self._period = (reload + 1) * self._tick
        self._ends_at = now + self._period

    def stop(self, now: float) -> None:
        self._stopped_on = self.count(now)
        self._ends_at = math.inf

    def count(self, now: float) -> int:
        if not self.running:
            return self._stopped_on
        return max(0, math.ceil((self._ends_at - now) / self._tick - 1e-3) - 1)

    def run_until(self, now: float) -> None:
        if now < self._ends_at:
            return
        self._registers[reg.COM_IRQ] |= reg.TIMER_IRQ
        if self._registers[reg.T_MODE] & reg.TIMER_RESTARTS:
            self._ends_at = now + self._period - (now - self._ends_at) % self._period
        else:
            self.stop(now)
