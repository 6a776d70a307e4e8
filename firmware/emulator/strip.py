"""A strip that keeps its frames, behind the part of `rpi_ws281x.PixelStrip` that we use."""

from array import array
from collections import deque
from typing import NamedTuple

from companion.base.clock import Clock
from companion.model.lights import Leds

KEPT_FRAMES = 300


class Sent(NamedTuple):
    time: float
    words: "array[int]"  # 0xWWRRGGBB for each LED, along the chain

    @property
    def colours(self) -> Leds:
        """As the eye takes them: a white die adds to all three."""
        channels = (word.to_bytes(4) for word in self.words)
        return [(red + white, green + white, blue + white) for white, red, green, blue in channels]


class EmulatedStrip:
    """The LEDs themselves, which hold their last frame whoever drives them."""

    def __init__(self, clock: Clock) -> None:
        self.frames: deque[Sent] = deque(maxlen=KEPT_FRAMES)
        self.frames_sent = 0
        self.failure: str | None = None  # while set, the library's calls fail with this text
        self._clock = clock

    def pixel_strip(self, num: int, pin: int, *, dma: int, strip_type: int) -> "_PixelStrip":
        return _PixelStrip(self, num)

    def latch(self, words: list[int]) -> None:
        self.frames.append(Sent(self._clock.now(), array("I", words)))
        self.frames_sent += 1


class _PixelStrip:
    def __init__(self, strip: EmulatedStrip, num: int) -> None:
        self._strip = strip
        self._num = num
        self._words: list[int] = []  # as in the library, there is no buffer before begin()

    def begin(self) -> None:
        self._work("ws2811_init")
        self._words = [0] * self._num

    def __setitem__(self, pos: int, value: int) -> None:
        self._words[pos] = value

    def show(self) -> None:
        self._work("ws2811_render")
        self._strip.latch(self._words)

    def _cleanup(self) -> None:
        self._words = []

    def _work(self, function: str) -> None:
        if self._strip.failure is not None:
            raise RuntimeError(f"{function} failed ({self._strip.failure})")
