"""A piece of hardware that may fail without stopping the game."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from companion.base.clock import Clock
from companion.model.inputs import Fault

# Retries slow down, since rpi-ws281x leaks a little and prints a line at each failed start.
FIRST_WAIT, LONGEST_WAIT = 0.5, 16.0

log = logging.getLogger(__name__)


class Closable(Protocol):
    def close(self) -> None: ...


Driver = TypeVar("Driver", bound=Closable)
Value = TypeVar("Value")


class FallibleHardware(Generic[Driver]):
    """Opens its driver when it is needed, and turns whatever that raises into a `fault`."""

    def __init__(self, name: str, open_driver: Callable[[], Driver], clock: Clock) -> None:
        self.fault: Fault | None = None  # stands until a use has succeeded
        self.retry_at: float | None = None
        self._name = name
        self._open = open_driver
        self._clock = clock
        self._driver: Driver | None = None
        self._wait = FIRST_WAIT

    def use(self, action: Callable[[Driver], Value]) -> Value | None:
        """None if the part is out of order."""
        if self.retry_at is not None and self._clock.now() < self.retry_at:
            return None
        try:
            if self.fault:
                self._let_go()
            if self._driver is None:
                self._driver = self._open()
            result = action(self._driver)
        except Exception as error:  # the libraries' errors have no common base
            self._fail(error)
            return None
        if self.fault:
            self.fault, self.retry_at, self._wait = None, None, FIRST_WAIT
        return result

    def close(self) -> None:
        with suppress(Exception):
            self._let_go()

    def _let_go(self) -> None:
        """A driver that fails to close still holds its pins, so it is kept for another try."""
        if self._driver is not None:
            self._driver.close()
            self._driver = None

    def _fail(self, error: Exception) -> None:
        fault = Fault(self._name, "failed", str(error) or type(error).__name__)
        if fault != self.fault:
            log.debug("The %s failed", self._name, exc_info=error)  # App logs the fault itself
        self.fault = fault
        self.close()
        self.retry_at = self._clock.now() + self._wait
        self._wait = min(2 * self._wait, LONGEST_WAIT)


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)
