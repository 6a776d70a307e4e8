"""Finds out how the chain is laid, by lighting one LED at a time and asking where it is.

It keeps no state. Each step replays all the answers so far, so going back is leaving one out.
"""

from collections.abc import Generator, Iterable
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from companion.base.errors import BadInput
from companion.base.language import _
from companion.model.settings import LARGEST_ZONE, LONGEST_CHAIN, Run, Runs, Zone

SMALLEST_RING = 4
NARROWEST, WIDEST = 2, 16  # the forest, in trees

Count = Annotated[int, Meta(ge=1, le=LARGEST_ZONE)]
Trees = Annotated[int, Meta(ge=NARROWEST, le=WIDEST)]
Answer = int | str  # a tree, counted row by row from the north-west, or a word
Kind = Literal["part", "lake", "way_round", "sunset", "slots", "preset", "tree"]


class Built(Struct, frozen=True, forbid_unknown_fields=True):
    """Which lights there are, and how many LEDs each has."""

    stump: Annotated[int, Meta(ge=SMALLEST_RING, le=LARGEST_ZONE)] | None = None
    sunset: Count | None = None
    slots: Count | None = None
    forest: Literal["matrix", "string", "one_by_one"] | None = None
    columns: Trees = 8
    rows: Trees = 8


class WizardQuestion(Struct, frozen=True):
    kind: Kind
    led: int  # the one to light, along the chain
    choices: tuple[Answer, ...]
    found: tuple[int, ...] = ()  # the trees whose LEDs are known, in the order of the wire


Value = TypeVar("Value")
Asking = Generator[WizardQuestion, Answer, Value]
Places = dict[int, int]  # by the LED along the chain, its place in its zone


def step(built: Built, answers: Iterable[Answer]) -> WizardQuestion | Runs:
    """The next question, or the whole chain once there is none left."""
    asking = _chain(built)
    try:
        question = _within_reach(next(asking))
        for answer in answers:
            if answer not in question.choices:
                raise BadInput(_("That answer does not fit the question. Please start again."))
            question = _within_reach(asking.send(answer))
    except StopIteration as end:
        runs: Runs = end.value
        return runs
    return question


def _within_reach(question: WizardQuestion) -> WizardQuestion:
    _check_length(question.led + 1)
    return question


def _check_length(leds: int) -> None:
    if leds > LONGEST_CHAIN:
        sentence = _("That makes more than {most} LEDs, which is all that this page can set up.")
        raise BadInput(sentence.format(most=LONGEST_CHAIN))


def _chain(built: Built) -> Asking[Runs]:
    sizes: dict[Zone, tuple[int | None, int]] = {
        "stump": (built.stump, 1),
        "sunset": (built.sunset, 1),
        "forest": (built.columns if built.forest else None, built.rows),
        "slots": (built.slots, 1),
    }
    left = {zone: Run(zone, width, height) for zone, (width, height) in sizes.items() if width}
    _check_length(sum(run.size for run in left.values()))
    several, runs, start = len(left) > 1, [], 0
    while left:
        first, run = start, next(iter(left.values()))
        if several:
            first, zone = yield from _find("part", start, (*left, "skip"))
            run = next(run for run in left.values() if run.zone == zone)
        places = yield from _zone(left.pop(run.zone), first, built)
        end = max(places) + 1
        _check_length(end)
        wire = tuple(places.get(led) for led in range(start, end))
        in_order = wire == tuple(range(run.size))
        runs.append(run if in_order else Run(run.zone, run.width, run.height, wire))
        start = end
    return tuple(runs)


def _zone(run: Run, first: int, built: Built) -> Asking[Places]:
    if run.zone == "stump":
        return (yield from _ring(run.size, first))
    if run.zone != "forest":
        end = yield WizardQuestion(run.zone, first, ("start", "end"))
        return dict(enumerate(range(run.size)[:: 1 if end == "start" else -1], first))
    places = None
    if built.forest != "one_by_one":
        places = yield from _in_lines(run, first, has_spares=built.forest == "string")
    return places or (yield from _one_by_one(run, first))


def _find(
    kind: Kind, led: int, choices: tuple[Answer, ...], found: Iterable[int] = ()
) -> Asking[tuple[int, Answer]]:
    """Asks on along the chain, past the LEDs that are skipped."""
    while (answer := (yield WizardQuestion(kind, led, choices, tuple(found)))) == "skip":
        led += 1
    return led, answer


def _ring(count: int, first: int) -> Asking[Places]:
    """The light is walked to the lake. A quarter turn on, it is at the meadow or the poppy."""
    lake = 0
    while (
        answer := (yield WizardQuestion("lake", first + lake, ("next", "last", "here")))
    ) != "here":
        lake = (lake + (1 if answer == "next" else -1)) % count
    quarter_on = first + (lake + round(count / 4)) % count
    turn = (
        1
        if (yield WizardQuestion("way_round", quarter_on, ("meadow", "poppy"))) == "meadow"
        else -1
    )
    return {first + led: (led - lake) * turn % count for led in range(count)}


def _in_lines(run: Run, first: int, has_spares: bool) -> Asking[Places | None]:
    """Three LEDs tell the pattern, and the last one checks it. None if there is no pattern.

    Spare LEDs are taken to repeat: as many between any two trees, and at each turn.
    """
    otherwise = ("skip", "elsewhere") if has_spares else ("elsewhere",)
    corners = (0, run.width - 1, run.size - run.width, run.size - 1)
    start, corner = yield from _find("preset", first, (*corners, *otherwise))
    if not isinstance(corner, int):
        return None
    across = -1 if corner % run.width else 1
    down = -run.width if corner >= run.width else run.width
    beside = (corner + across, corner + down)
    second, tree = yield from _find("preset", start + 1, (*beside, *otherwise), [corner])
    if not isinstance(tree, int):
        return None
    by_rows = tree == corner + across
    along, over = (across, down) if by_rows else (down, across)
    length, lines = (run.width, run.height) if by_rows else (run.height, run.width)
    line, pitch = [corner + along * n for n in range(length)], second - start
    ends = (line[0] + over, line[-1] + over)
    turn, tree = yield from _find(
        "preset", start + pitch * (length - 1) + 1, (*ends, *otherwise), line
    )
    if not isinstance(tree, int):
        return None
    places: Places = {}
    for number in range(lines):
        for n, place in enumerate(line[::-1] if tree == ends[1] and number % 2 else line):
            places[start + number * (turn - start) + n * pitch] = place + number * over
    *found, last = places.values()
    check = yield WizardQuestion("preset", max(places), (last, "elsewhere"), tuple(found))
    return places if check == last else None


def _one_by_one(run: Run, first: int) -> Asking[Places]:
    places: Places = {}
    led, free = first, list(range(run.size))
    while free:
        otherwise = ("skip", "enough") if places else ("skip",)
        led, tree = yield from _find("tree", led, (*free, *otherwise), places.values())
        if not isinstance(tree, int):
            break
        free.remove(tree)
        places[led] = tree
        led += 1
    return places
