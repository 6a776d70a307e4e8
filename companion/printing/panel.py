"""A framed part of a guide's page."""

from companion.printing.geometry import Box, Point
from companion.printing.pen import PINE, WHITE, WOOD, Pen, Style, Type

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
