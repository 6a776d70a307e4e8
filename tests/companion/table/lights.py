"""Feeds a table's views to the show and the limiter as Device does, and checks every frame."""

from itertools import chain

from companion.games import GAMES
from companion.model.lights import Zones
from companion.show.limiter import SafetyLimiter
from companion.show.show import Show
from tests.companion.show.flashes import most_flashes

# Few LEDs, to be quick, and a cap that they would break without the limiter.
ZONES = Zones(forest=9, forest_columns=3, sunset=4, stump=8, slots=7)
MILLIAMPS = 200
FRAME_SECONDS = 1 / 60
WATCH_SECONDS = 1.1  # after each change: the limit counts flashes in one second


class Lights:
    def __init__(self):
        self._show = Show(ZONES, GAMES)
        self._limiter = SafetyLimiter(brightness=1, gamma=2.2, max_milliamps=MILLIAMPS)
        self._changed_at = 0.0
        self.times, self._frames = [], []

    def update(self, view, now):
        self.run_until(now)
        self._show.update(view, now)
        self._send(now)
        self._changed_at = now

    def felt(self, reader, now):
        self.run_until(now)
        self._show.felt(reader, now)
        self._send(now)
        self._changed_at = now

    def run_until(self, now):
        end = min(now, self._changed_at + WATCH_SECONDS)
        while self.times and (due := self.times[-1] + FRAME_SECONDS) < end:
            self._send(due)

    def most_flashes(self):
        leds = zip(*self._frames, strict=True)
        linear = ([(r / 255, g / 255, b / 255) for r, g, b in led] for led in leds)
        return max(most_flashes(self.times, led) for led in linear)

    def _send(self, now):
        self._show.tone(now)
        leds = list(chain.from_iterable(self._limiter.apply(self._show.frame(now), now).values()))
        assert len(leds) + sum(map(sum, leds)) * 20 / 255 <= MILLIAMPS + 1e-9
        self.times.append(now)
        self._frames.append(leds)
