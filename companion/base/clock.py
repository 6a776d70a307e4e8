"""Time is passed in, so that tests can turn it by hand. The date is for labels alone."""

import time
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that never run backwards."""

    def sleep(self, seconds: float) -> None: ...


class SystemClock:
    now = staticmethod(time.monotonic)
    sleep = staticmethod(time.sleep)


SYNCHRONISED = Path("/run/systemd/timesync/synchronized")  # there once a time server has answered
CLOSE_ENOUGH = timedelta(minutes=2)


class WallClock:
    """A Pi has no clock, so a grown-up's browser may tell it the date."""

    def __init__(self) -> None:
        self._zone: tzinfo | None = None  # the system's
        self._told: tuple[datetime, float] | None = None

    def now(self) -> datetime:
        if self._told is None or SYNCHRONISED.exists():
            return self.local(datetime.now(UTC))
        told, at = self._told
        return told + timedelta(seconds=time.monotonic() - at)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self._zone)

    def stamp(self) -> str:
        """In UTC, as the databases have it."""
        return f"{self.now().astimezone(UTC):%Y-%m-%d %H:%M:%S}"

    def differs_from(self, moment: datetime) -> bool:
        now = self.now()
        is_off = abs(now - moment) > CLOSE_ENOUGH and not SYNCHRONISED.exists()
        return is_off or now.utcoffset() != moment.utcoffset()

    def set(self, moment: datetime) -> None:
        """Holds until the process ends. The system's clock stays as it is."""
        self._zone, self._told = moment.tzinfo, (moment, time.monotonic())


wall_clock = WallClock()
