"""Turns views and the time into frames and tones."""

from companion.show.zones import Frame, Zones
from companion.table.inputs import space_of
from companion.table.view import View


class Show:
    def __init__(self, zones: Zones) -> None:
        self._zones = zones
        self._view: View | None = None
        self._felt_until = self._cue_until = 0.0
        self._space: int | None = None
        self._leaving = False

    def update(self, view: View | None, now: float) -> None:
        if view and self._view and view.cue and view.cue != self._view.cue:
            self._cue_until, self._felt_until = now + 0.5, 0.0
        self._view = view

    def felt(self, reader: str, now: float) -> None:
        self._felt_until, self._space = now + 0.4, space_of(reader)

    def goodbye(self, now: float) -> float:
        """Plays the farewell, after which all stays dark. Returns the seconds it takes."""
        self._leaving = True
        return 0.0

    def frame(self, now: float) -> Frame:
        frame = self._zones.dark()
        if self._leaving:
            return frame
        colour = (
            (0, 200, 60) if now < self._cue_until else (0, 60, 20) if self._view else (0, 0, 60)
        )
        frame["stump"] = [colour] * self._zones.stump
        if now < self._felt_until:
            if self._space and self._space <= self._zones.slots:
                frame["slots"][self._space - 1] = (150, 140, 120)
            else:
                frame["stump"] = [(150, 140, 120)] * self._zones.stump
        return frame

    def tone(self, now: float) -> float | None:
        return 880.0 if now < self._cue_until else None

    def next_change(self, now: float) -> float | None:
        """The time, on the clock of `now`, to ask again. None while nothing moves."""
        return min((end for end in (self._felt_until, self._cue_until) if end > now), default=None)
