"""Tunes for one buzzer, written as text."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

BEAT = 0.08
_BREATH = 0.015  # silence at the end of each note, so that repeated notes stay apart
_GLIDE_STEP = 0.02
_NOTE = re.compile(r"([A-G])(#?)([3-7])")


@dataclass(frozen=True)
class Tune:
    ends: tuple[float, ...]  # when each pitch ends
    pitches: tuple[float | None, ...]  # in hertz; None is a rest

    @property
    def seconds(self) -> float:
        return self.ends[-1] if self.ends else 0.0

    def at(self, time: float) -> float | None:
        index = bisect_right(self.ends, time)
        return self.pitches[index] if index < len(self.ends) else None

    def next_change(self, time: float) -> float | None:
        index = bisect_right(self.ends, time)
        return self.ends[index] if index < len(self.ends) else None


@cache
def tune(text: str, backwards: bool = False, stretch: float = 1.0) -> Tune:
    """`C5` lasts a beat, `C5:3` three, `-` is a rest, and `C5~G5:4` glides."""
    parts: list[tuple[float | None, float]] = []
    words = text.split()
    for word in reversed(words) if backwards else words:
        name, _, beats = word.partition(":")
        seconds = float(beats or 1) * BEAT * stretch
        if name == "-":
            parts.append((None, seconds))
            continue
        notes = [_hertz(note) for note in name.split("~")]
        first, last = (notes[-1], notes[0]) if backwards else (notes[0], notes[-1])
        steps = 1 if first == last else max(2, round(seconds / _GLIDE_STEP))
        for step in range(steps):
            pitch = first * (last / first) ** (step / max(1, steps - 1))
            parts.append((round(pitch, 1), (seconds - _BREATH) / steps))
        parts.append((None, _BREATH))
    ends, time = [], 0.0
    for _, seconds in parts:
        time += seconds
        ends.append(time)
    return Tune(tuple(ends), tuple(pitch for pitch, _ in parts))


def _hertz(note: str) -> float:
    match = _NOTE.fullmatch(note)
    if match is None:
        raise ValueError(f"not a note: {note!r}")
    letter, sharp, octave = match.groups()
    above_a4 = "C D EF G A B".index(letter) + len(sharp) + 12 * (int(octave) - 4) - 9
    return float(440 * 2 ** (above_a4 / 12))
