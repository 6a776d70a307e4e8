"""Puts the show on the strip and the buzzer, and knows when it next has to."""

import threading

from companion.show.guard import Guard
from companion.show.show import Show
from companion.show.zones import Frame
from companion.table.inputs import Fault
from companion.table.view import View
from firmware.clock import Clock
from firmware.device.hardware import Hardware
from firmware.device.part import Part, earliest
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.chain import Chain, wired_runs
from firmware.wiring import Wiring

FRAMES_A_SECOND = 60
SHORTEST_NOTE = 0.002


class Stage:
    """Any thread may call it. A touch or a view goes out on the thread that brings it."""

    def __init__(self, wiring: Wiring, hardware: Hardware, clock: Clock) -> None:
        lights, buzzer = wiring.lights, wiring.buzzer
        self.wired = wired_runs(wiring)
        self._clock = clock
        self._chain = Chain(wiring)
        self._show = Show(self._chain.zones)
        self._guard = Guard(lights.brightness, lights.gamma, lights.max_milliamps)
        self._strip = Part("lights", lambda: hardware.open_strip(len(self._chain)), clock)
        self._buzzer = Part("buzzer", lambda: Buzzer(buzzer.pin, hardware.pins()), clock)
        self._has_buzzer = buzzer.enabled
        self._lock = threading.Lock()
        self._frame: Frame | None = None  # as last sent
        self._tone: float | None = 0.0  # no tone's pitch, so that the first silence is sent
        self._frame_due: float | None = clock.now()
        self._tone_due: float | None = None
        self._darkened = False

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(filter(None, (self._strip.fault, self._buzzer.fault)))

    def update(self, view: View | None) -> None:
        with self._lock:
            self._show.update(view, self._clock.now())
            self._play()

    def felt(self, reader: str) -> None:
        with self._lock:
            self._show.felt(reader, self._clock.now())
            self._play()

    def goodbye(self) -> float:
        """Returns when it will be over."""
        with self._lock:
            now = self._clock.now()
            over = now + self._show.goodbye(now)
            self._play()
        return over

    def begin_again(self) -> None:
        with self._lock:
            self._show = Show(self._chain.zones)
            self._darkened = False
            self._play()

    def tick(self) -> float | None:
        """Returns when to tick next, or None while nothing moves."""
        with self._lock:
            now = self._clock.now()
            if self._frame_due is not None and self._frame_due <= now:
                self._play()
            elif self._tone_due is not None and self._tone_due <= now:
                self._follow_tune(now)
            return earliest(self._frame_due, self._tone_due)

    def darken(self) -> None:
        """Dark and silent until `begin_again`. LEDs hold their last frame while a Pi is off."""
        with self._lock:
            self._darkened, self._frame_due, self._tone_due = True, None, None
            self._strip.retry_at = None  # even a strip that failed gets this last try
            self._light(self._chain.zones.dark())
            self._sound(None)

    def close(self) -> None:
        self.darken()
        self._strip.close()
        self._buzzer.close()

    def _play(self) -> None:
        if self._darkened:
            return
        now = self._clock.now()
        self._light(self._guard.apply(self._show.frame(now), now))
        self._follow_tune(now)
        change = self._tone_due if self._guard.settled else now
        self._frame_due = earliest(_paced(change, now), self._strip.retry_at, self._buzzer.retry_at)

    def _follow_tune(self, now: float) -> None:
        """Notes keep their own time, and do not wait for the next frame."""
        self._sound(self._show.tone(now))
        change = self._show.next_change(now)
        self._tone_due = None if change is None else max(change, now + SHORTEST_NOTE)

    def _light(self, frame: Frame) -> None:
        if len(self._chain) and (frame != self._frame or self._strip.fault):
            self._frame = frame
            self._strip.use(lambda strip: strip.show(self._chain.thread(frame)))

    def _sound(self, tone: float | None) -> None:
        if self._has_buzzer and (tone != self._tone or self._buzzer.fault):
            self._tone = tone
            self._buzzer.use(lambda buzzer: buzzer.sound(tone))


def _paced(change: float | None, now: float) -> float | None:
    """Motion keeps to a fixed beat, so that waking late does not add up to a lower rate.

    A beat less than half a frame away is left out: the last frame may still be on the wire, and
    rpi-ws281x would wait for that with the interpreter locked.
    """
    if change is None or (change - now) * FRAMES_A_SECOND > 1.5:
        return change
    return (round(now * FRAMES_A_SECOND) + 1) / FRAMES_A_SECOND
