"""Shapes, drawings and words on a PDF page. Lengths are in millimetres, and type in points."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from fpdf import FPDF
from fpdf.drawing import GraphicsContext
from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject

from companion import art
from companion.printing import font
from companion.printing.geometry import Box, Point

DRAWING_FOLDERS = (Path(__file__).with_name("drawings"), *art.FOLDERS)
POINT = 25.4 / 72
LEADING = 1.18
SMALLEST_TYPE = 6.0

INK, FADED_INK, WHITE = "#46291b", "#6f5240", "#ffffff"
CREAM, WOOD, SUN, PINE = "#fdf4de", "#e3b576", "#ffd24d", "#24503c"

Align = Literal["left", "middle", "right"]
_SHIFT: dict[Align, float] = {"left": 0, "middle": 0.5, "right": 1}


@dataclass(frozen=True)
class Style:
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.4
    dash: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Type:
    size: float = 10
    style: Literal["", "B", "I"] = ""
    colour: str = INK
    align: Align = "left"


class Pen:
    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf
        for style, file in font.FILES.items():
            pdf.add_font("kit", style, file)

    def at(self, origin: Point, turn: float = 0, scale: float = 1) -> AbstractContextManager[None]:
        """Moves the origin, and turns clockwise by degrees. A negative scale mirrors."""
        placing = Transform.scaling(scale, abs(scale)).rotate_d(turn).translate(*origin)
        return self._pdf.transform(placing)

    def inside(self, box: Box) -> AbstractContextManager[None]:
        return self._pdf.rect_clip(*box)

    def box(self, box: Box, style: Style, corner: float = 0) -> None:
        with self._styled(style) as paint:
            self._pdf.rect(*box, style=paint, round_corners=bool(corner), corner_radius=corner)

    def circle(self, middle: Point, diameter: float, style: Style) -> None:
        with self._styled(style) as paint:
            self._pdf.ellipse(*Box.around(middle, diameter, diameter), style=paint)

    def line(self, points: Sequence[Point], style: Style) -> None:
        with self._styled(style):
            self._pdf.polyline(points)

    def polygon(self, points: Sequence[Point], style: Style) -> None:
        with self._styled(style) as paint:
            self._pdf.polygon(points, style=paint)

    def picture(
        self, name: str, middle: Point, size: float, turn: float = 0, mirrored: bool = False
    ) -> None:
        """A drawing of the pages, or one of the kit's own. `size` is its longer side."""
        shapes, width, height = _drawing(name)
        scale = size / max(width, height)
        corner = -width / 2, -height / 2
        with self.at(middle, turn, -scale if mirrored else scale), self.at(corner):
            self._pdf.draw_path(shapes, copy=False)

    def text(self, words: str, baseline: Point, face: Type) -> None:
        words = font.printable(words)
        with self._pdf.local_context(text_color=face.colour):
            self._pdf.set_font("kit", face.style, face.size)
            left = baseline[0] - _SHIFT[face.align] * self._pdf.get_string_width(words)
            self._pdf.text(left, baseline[1], words)

    def paragraph(self, words: str, box: Box, face: Type) -> None:
        """Shrinks until it fits, since translations differ in length. The rest is cut off."""
        size = face.size
        while True:
            lines = self._wrapped(font.printable(words), box.width, Type(size, face.style))
            room = int(box.height / (size * POINT * LEADING))
            if len(lines) <= room or size <= SMALLEST_TYPE:
                break
            size -= 0.5
        if len(lines) > room:
            lines[room - 1 :] = [lines[room - 1][:-3] + "…"]
        x = box.left + _SHIFT[face.align] * box.width
        for number, line in enumerate(lines):
            y = box.top + size * POINT * (0.85 + number * LEADING)
            self.text(line, (x, y), Type(size, face.style, face.colour, face.align))

    def _wrapped(self, words: str, width: float, face: Type) -> list[str]:
        with self._pdf.local_context():
            self._pdf.set_font("kit", face.style, face.size)
            lines: Any = self._pdf.multi_cell(width, text=words, dry_run=True, output="LINES")
        return list(lines)

    @contextmanager
    def _styled(self, style: Style) -> Iterator[str]:
        with self._pdf.local_context(
            fill_color=style.fill,
            draw_color=style.stroke,
            line_width=style.width,
            dash_pattern={"dash": style.dash[0], "gap": style.dash[1]},
            stroke_cap_style="butt",
            stroke_join_style="round",
        ):
            yield "D" * bool(style.stroke) + "F" * bool(style.fill)


@cache
def _drawing(name: str) -> tuple[GraphicsContext, float, float]:
    paths = (folder / f"{name}.svg" for folder in DRAWING_FOLDERS)
    drawing = SVGObject(next(path for path in paths if path.exists()).read_bytes())
    assert drawing.viewbox
    return drawing.base_group, drawing.viewbox[2], drawing.viewbox[3]
