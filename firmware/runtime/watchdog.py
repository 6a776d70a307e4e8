"""Tells systemd that a process is ready, and then, for as long as it is true, that it is well."""

import os
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

CHECKS_A_PERIOD = 4


class Watchdog:
    """It is fed only if each of the named loops has come round since the last feed."""

    def __init__(self, *loops: str) -> None:
        # Taken out of the environment, so that no child process speaks in this one's name.
        self._address = os.environ.pop("NOTIFY_SOCKET", None)
        microseconds = int(os.environ.pop("WATCHDOG_USEC", "0"))
        self._interval = microseconds / 1e6 / CHECKS_A_PERIOD or None
        self._loops = frozenset(loops)
        self._awaited = set(loops)

    def came_round(self, loop: str) -> None:
        self._awaited.discard(loop)

    def keep(self, stop: threading.Event, prod: Callable[[], None]) -> None:
        """Returns when `stop` is set. `prod` makes the loops that are at rest come round."""
        self._notify("READY=1")
        while not stop.wait(self._interval):
            if not self._awaited:
                self._awaited = set(self._loops)
                self._notify("WATCHDOG=1")
            prod()

    def _notify(self, state: str) -> None:
        if self._address:
            address = (
                self._address.replace("@", "\0", 1) if self._address[0] == "@" else self._address
            )
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line, suppress(OSError):
                line.sendto(state.encode(), socket.MSG_DONTWAIT, address)
