"""How long a device waits after a wrong PIN.

Each device has its own count, so that a child who drums on one tablet does not shut the
grown-ups out, and a grown-up's right PIN does not wipe that tablet's slate.
"""

from msgspec import Struct

FREE_MISSES = 2
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300
DEVICES = 32  # any further ones share a count, so that new addresses buy no new guesses
ALL_OTHERS = "*"


class Misses(Struct):
    by_device: dict[str, int] = {}


class Guesses:
    def __init__(self, misses: Misses, now: float) -> None:
        self.misses = misses
        # Nothing tells how long the power was off, so a wait starts over with the program.
        self._missed_at = dict.fromkeys(misses.by_device, now)

    def wait(self, device: str, now: float) -> float:
        """Seconds until this device may guess."""
        name = self._counted_as(device)
        doublings = self.misses.by_device.get(name, 0) - FREE_MISSES - 1
        if doublings < 0:
            return 0
        pause = min(FIRST_WAIT_SECONDS << doublings, LONGEST_WAIT_SECONDS)
        return max(0, self._missed_at[name] + pause - now)

    def miss(self, device: str, now: float) -> None:
        name = self._counted_as(device)
        self.misses.by_device[name] = self.misses.by_device.get(name, 0) + 1
        self._missed_at[name] = now

    def forgive(self, device: str) -> bool:
        """Says whether there was anything to forgive."""
        name = self._counted_as(device)
        self._missed_at.pop(name, None)
        return self.misses.by_device.pop(name, 0) > 0

    def _counted_as(self, device: str) -> str:
        known = self.misses.by_device
        return device if device in known or len(known) < DEVICES else ALL_OTHERS
