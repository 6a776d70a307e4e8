"""A figure that stands: a strip folded into a triangle, with a face on each slope."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.printing import marks
from companion.printing.geometry import Box, Point
from companion.printing.pen import Pen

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
