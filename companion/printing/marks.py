"""The marks that tell a grown-up what to do: cut, fold, glue, punch, or stick a sticker."""

from collections.abc import Sequence

from companion.printing.geometry import Box, Point, on_circle
from companion.printing.pen import FADED_INK, WHITE, Pen, Style
from companion.printing.sizes import LED_HOLE, STICKER

CUT = Style(stroke="#777777", width=0.15)
FOLD = Style(stroke="#2c7566", width=0.2, dash=(2, 1.5))
HOLE = Style("#fff3b0", FADED_INK, 0.25)
STICKER_PLACE = Style(stroke="#8a63c7", width=0.3, dash=(0.5, 0.9))

_TICK = Style(stroke="#000000", width=0.2)
_TICK_FROM, _TICK_TO = 0.8, 2.7
_HATCH = Style(stroke="#b9b9b9", width=0.2)
_HATCH_GAP = 2.5


def cut(pen: Pen, boxes: Sequence[Box]) -> None:
    """Outlines for scissors, and ticks around the whole block for a ruler and a knife."""
    for box in boxes:
        pen.box(box, CUT)
    xs = sorted({round(x, 3) for box in boxes for x in (box.left, box.right)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.top, box.bottom)})
    for end, outward in ((0, -1), (-1, 1)):
        near, far = _TICK_FROM * outward, _TICK_TO * outward
        for x in xs:
            pen.line([(x, ys[end] + near), (x, ys[end] + far)], _TICK)
        for y in ys:
            pen.line([(xs[end] + near, y), (xs[end] + far, y)], _TICK)


def glue(pen: Pen, box: Box) -> None:
    with pen.inside(box):
        for step in range(int((box.width + box.height) / _HATCH_GAP) + 1):
            x = box.left + step * _HATCH_GAP
            pen.line([(x, box.top), (x - box.height, box.bottom)], _HATCH)


def hole(pen: Pen, middle: Point) -> None:
    pen.circle(middle, LED_HOLE, HOLE)
    pen.circle(middle, 0.6, Style(FADED_INK))


def sticker(pen: Pen, middle: Point, diameter: float = STICKER) -> None:
    """A sticker as the guides picture it: a white disc with radio waves."""
    pen.circle(middle, diameter, Style(WHITE))
    pen.circle(middle, diameter, STICKER_PLACE)
    waves = Style(stroke="#b9a3dd", width=diameter / 40)
    source = middle[0] - diameter * 0.2, middle[1]
    for radius in (0.14, 0.26, 0.38):
        arc = [on_circle(radius * diameter, step / 48, source) for step in range(7, 18)]
        pen.line(arc, waves)
