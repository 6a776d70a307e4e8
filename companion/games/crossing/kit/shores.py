"""The lake, the poppies and the meadow, along three sides of a forest."""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi, sin

from companion.games.crossing.forest import STEPS
from companion.games.crossing.kit.grove import luck
from companion.games.crossing.rules import Edges
from companion.model.events import Side
from companion.printing.geometry import Box, Point
from companion.printing.pen import Pen, Style
from companion.printing.sizes import EDGE_DEPTH, PLAIN_EDGE_DEPTH, TREE_PITCH


@dataclass(frozen=True)
class Shore:
    wash: str
    rim: str
    pictures: tuple[str, ...]  # in turn, one beside each tree
    sprinkle: str  # small, between them


# Painted in this order, so that the lake takes the corners.
SHORES = {
    "meadow": Shore("#f7f5b9", "#b5cf52", ("meadow", "butterfly", "meadow", "daisy"), "daisy"),
    "poppy": Shore("#fde0d3", "#ee9c82", ("poppy",), "poppy"),
    "lake": Shore("#c4e5f7", "#62b6e6", ("duck", "ripple"), "ripple"),
}
_OVERRUN = 5.0  # past the board's edge


def land_around(woods: Box, edges: Edges) -> Box:
    """The whole board, for trees that stand in `woods`."""
    shores = edges.by_kind().values()
    north, east, south, west = (EDGE_DEPTH if s in shores else PLAIN_EDGE_DEPTH for s in STEPS)
    return Box(-west, -north, woods.width + west + east, woods.height + north + south)


def draw_shores(pen: Pen, woods: Box, edges: Edges, window: Box) -> None:
    land, sides = land_around(woods, edges), edges.by_kind()
    for kind, shore in SHORES.items():
        side = sides[kind]
        upright = side in ("east", "west")
        start, end = (land.top, land.bottom) if upright else (land.left, land.right)
        place = _placer(woods, side)
        first, last = start - _OVERRUN, end + _OVERRUN
        alongs = [first + (last - first) * step / 240 for step in range(241)]
        rim = [place(along, 2 + 1.5 * sin(2 * pi * along / TREE_PITCH)) for along in alongs]
        far = EDGE_DEPTH + _OVERRUN
        pen.polygon([*rim, place(last, far), place(first, far)], Style(shore.wash))
        pen.line(rim, Style(stroke=shore.rim, width=1.1))
    for kind, shore in SHORES.items():
        _plant(pen, shore, woods, sides[kind], window.grown(10))


def _placer(woods: Box, side: Side) -> Callable[[float, float], Point]:
    """From a distance along that side, and one outward from the trees, to a point."""

    def place(along: float, outward: float) -> Point:
        return {
            "north": (along, -outward),
            "south": (along, woods.bottom + outward),
            "west": (-outward, along),
            "east": (woods.right + outward, along),
        }[side]

    return place


def _plant(pen: Pen, shore: Shore, woods: Box, side: Side, window: Box) -> None:
    place = _placer(woods, side)
    count = round((woods.height if side in ("east", "west") else woods.width) / TREE_PITCH)
    for step in range(count):
        middle = place((step + 0.5) * TREE_PITCH, 15.5)
        if window.holds(middle):
            name = shore.pictures[step % len(shore.pictures)]
            pen.picture(name, middle, 20, turn=luck(side, step) % 17 - 8, mirrored=step % 4 > 1)
        between = place(step * TREE_PITCH, 10 if step % 2 else 21)
        if step % 4 and window.holds(between):
            pen.picture(shore.sprinkle, between, 10, turn=luck(step, side) % 21 - 10)
