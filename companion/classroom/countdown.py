"""A lesson's timer. It runs by a steady clock, and the wall clock carries it over a restart."""

from collections.abc import Callable
from typing import NamedTuple


class Timer(NamedTuple):
    """As it is stored."""

    ends_at: float | None = None  # by the wall clock
    seconds: float | None = None  # with no `ends_at`, what was left when play was stopped


NO_TIMER = Timer()


class Countdown:
    def __init__(self, now: Callable[[], float], wall_clock: Callable[[], float]) -> None:
        self._now = now
        self._wall_clock = wall_clock
        self._ends_at: float | None = None

    @property
    def seconds_left(self) -> float | None:
        ends_at = self._ends_at
        return None if ends_at is None else max(0.0, ends_at - self._now())

    def timer_of(self, seconds: float) -> Timer:
        """Counted from now."""
        return Timer(self._wall_clock() + seconds, seconds) if seconds else NO_TIMER

    def follow(self, timer: Timer) -> None:
        if timer.ends_at is None or timer.seconds is None:
            self._ends_at = None
        else:
            self._ends_at = self._now() + min(timer.ends_at - self._wall_clock(), timer.seconds)
