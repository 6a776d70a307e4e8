"""A lesson's timer. It never reads the wall clock, which may jump: what is left is stored."""

from collections.abc import Callable

SAVE_EVERY_SECONDS = 10  # the most that a restart gives back


class Countdown:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._ends_at: float | None = None

    @property
    def seconds_left(self) -> float | None:
        ends_at = self._ends_at
        return None if ends_at is None else max(0.0, ends_at - self._now())

    def run(self, seconds: float | None) -> None:
        """From now. With None, there is no timer."""
        self._ends_at = None if seconds is None else self._now() + seconds
