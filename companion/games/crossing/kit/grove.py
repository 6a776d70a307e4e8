"""Trees and branches, seen from above so that they read from every side of the table.

The north-west corner of the forest is the origin, and a tree stands in the middle of its square.
"""

from math import pi, sin
from zlib import crc32

from companion.games.crossing.boards.board import BoardPart, Tree, trees
from companion.games.crossing.forest import STEPS, beside
from companion.model.events import Side, Spot
from companion.printing import marks
from companion.printing.geometry import Box, Point, on_circle
from companion.printing.pen import CREAM, INK, Pen, Style
from companion.printing.sizes import TREE_PITCH

GROUND = "#eef6da"
BARK = Style(stroke="#5e3a21", width=4.2)
BRANCH = Style(stroke="#c58c52", width=3.0)
CROWN = 21.0

_CROWNS = ("crown-oak", "crown-apple", "crown-oak", "crown-fir", "crown-apple", "crown-lime")
_UNDERGROWTH = ("mushroom", "daisy", "hazelnut", "leaves", "butterfly")
_HAIR = 0.1  # of overlap, or a PDF viewer shows a line where two halves meet
_GRASS = Style(stroke="#9cc76b", width=0.45)


Grove = dict[Spot, Tree]


def read_grove(*parts: BoardPart) -> Grove:
    return {spot: tree for part in parts for spot, tree in trees(part)}


def squares(corner: Spot, columns: int = 1, rows: int = 1) -> Box:
    return Box(*(count * TREE_PITCH for count in (*corner, columns, rows)))


def luck(*place: object) -> int:
    """The same number for the same place, so that two sheets agree about what they share."""
    return crc32(repr(place).encode()) // 7


def draw_grove(pen: Pen, grove: Grove, window: Box, seed: str = "", bleed: float = 0) -> None:
    """Draws what shows in the window. With `bleed`, branches run on past a tile's edge."""
    near = window.grown(TREE_PITCH * 0.6)
    shown = {spot: tree for spot, tree in grove.items() if near.holds(squares(spot).middle)}
    for column, row in shown:
        if all((column + x, row + y) in grove for x, y in ((1, 0), (0, 1), (1, 1))):
            corner = squares((column + 1, row + 1))
            _undergrowth(pen, (corner.left, corner.top), luck(seed, row, column, "ground"))
    halves = [
        _half_branch(spot, side, seed, _HAIR if beside(spot, side) in grove else bleed)
        for spot, tree in shown.items()
        for side in sorted(tree.halves)
    ]
    for style in (BARK, BRANCH):
        for half in halves:
            pen.line(half, style)
    for spot, tree in shown.items():
        _tree(pen, squares(spot).middle, tree.mark, luck(seed, *spot))


def _half_branch(spot: Spot, side: Side, seed: str, beyond: float) -> list[Point]:
    """It is crooked, but leaves its square straight and in the middle, so any two halves meet."""
    (x, y), (across, down) = squares(spot).middle, STEPS[side]
    crook = (-1.3, -0.8, 0.8, 1.3)[luck(seed, *spot, side) % 4]
    half = TREE_PITCH / 2
    course = [(half * step / 12, crook * sin(pi * step / 12) ** 2) for step in range(13)]
    course[-1:] = [(half - 0.3, 0), (half + beyond, 0)]
    return [(x + far * across + off * down, y + far * down + off * across) for far, off in course]


def _tree(pen: Pen, middle: Point, mark: str, lot: int) -> None:
    if mark == "H":
        pen.circle(middle, CROWN + 3, Style("#ffe9a0", INK, 0.5))
        pen.picture("home", (middle[0], middle[1] - 1.5), CROWN + 4)
    elif mark == "S":
        pen.circle(middle, CROWN + 3, Style(CREAM, INK, 0.5))
        for step in range(6):
            pen.picture("paw", on_circle(7.6, step / 6, middle), 6.6, turn=60 * step)
    else:
        pen.picture(_CROWNS[lot % len(_CROWNS)], middle, CROWN + 1, turn=lot % 360)
    marks.hole(pen, middle)


def _undergrowth(pen: Pen, middle: Point, lot: int) -> None:
    if lot % 9 < len(_UNDERGROWTH):
        pen.picture(_UNDERGROWTH[lot % 9], middle, 9, turn=lot % 31 - 15)
        return
    x, y = middle
    for lean in (-1, 0, 1):
        pen.line([(x + 1.3 * lean, y + 1.6), (x + 2.4 * lean, y - 2 + abs(lean))], _GRASS)
