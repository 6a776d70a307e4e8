"""What several sheets draw: the marks for cutting, folding and gluing, panels, and figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.printing import marks
from companion.printing.geometry import Box, Point, on_circle
from companion.printing.pen import FADED_INK, PINE, WHITE, WOOD, Pen, Style, Type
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


BODY = Type(11)


def panel(pen: Pen, box: Box, heading: str) -> Box:
    """Gives the room that is left under the heading."""
    pen.box(box.grown(-1.2), Style(stroke=WOOD, width=0.6), corner=4)
    inner = box.grown(-5)
    pen.paragraph(heading, inner._replace(top=inner.top - 0.8, height=6), Type(13, "B", PINE))
    return Box(inner.left, inner.top + 6.5, inner.width, inner.height - 5.5)


def verdict(pen: Pen, middle: Point, right: bool) -> None:
    """A tick or a cross."""
    stroke = Style(stroke=WHITE, width=1.3)
    with pen.at(middle):
        pen.circle((0, 0), 10, Style("#2c7a3c" if right else "#b42b2c", WHITE, 0.6))
        if right:
            pen.line([(-2.7, 0.2), (-0.8, 2.2), (2.8, -2.2)], stroke)
        else:
            for lean in (-2.3, 2.3):
                pen.line([(-2.3, lean), (2.3, -lean)], stroke)


GLUE_TAB = 9.0

Panel = Callable[[Pen], None]  # draws upright, around the origin


@dataclass(frozen=True)
class Tent:
    width: float
    face: float
    depth: float

    @property
    def length(self) -> float:
        return GLUE_TAB + 2 * self.face + self.depth

    def strip(self, corner: Point) -> Box:
        return Box(*corner, self.width, self.length)

    def draw(self, pen: Pen, strip: Box, front: Panel, back: Panel, foot: Panel | None) -> None:
        """From the top: the glue tab, the back on its head, the front, and the foot."""
        x, ridge = strip.middle[0], strip.top + GLUE_TAB + self.face
        marks.glue(pen, strip._replace(height=GLUE_TAB).grown(-1))
        with pen.at((x, ridge - self.face / 2), turn=180):
            back(pen)
        with pen.at((x, ridge + self.face / 2)):
            front(pen)
        if foot:
            with pen.at((x, strip.bottom - self.depth / 2)):
                foot(pen)
        for fold in (ridge - self.face, ridge, ridge + self.face):
            pen.line([(strip.left, fold), (strip.right, fold)], marks.FOLD)
