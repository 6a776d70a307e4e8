"""Counts flashes as WCAG 2 defines them, after the fact. It shares nothing with the limiter."""

from itertools import groupby


def luminance(red, green, blue):
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def redness(red, green, blue):
    return max(0, red - green - blue) * 320


def most_flashes(times, colours):
    """The most flashes in any one second, of one LED in linear light from 0 to 1."""
    samples = [next(run) for _, run in groupby(zip(times, colours, strict=True), lambda s: s[1])]
    most = 0
    for measure, step in ((luminance, 0.1), (redness, 20)):
        changes = _changes([(time, measure(*colour)) for time, colour in samples], step)
        for start in changes:
            most = max(most, sum(start <= time <= start + 1 for time in changes))
    return most / 2


def _changes(samples, step):
    """When the level had moved by a whole step, each time against the change before."""
    changes, direction = [], 0
    low = high = samples[0][1]
    for time, level in samples:
        low, high = min(low, level), max(high, level)
        moved = 1 if level - low >= step and direction != 1 else 0
        moved = -1 if high - level >= step and direction != -1 else moved
        if moved:
            changes.append(time)
            direction, low, high = moved, level, level
    return changes
