"""Measures a PDF as a reader shows it. Lengths are millimetres from the page's top left."""

import ctypes
from functools import cache, cached_property
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from companion.base.language import speaking
from companion.kit import booklet_pdf
from companion.printing.geometry import Box
from companion.printing.marks import CUT, HOLE
from tests import needs

MM = 72 / 25.4
PIXELS = 4  # a millimetre


class Shape(NamedTuple):
    box: Box
    fill: str | None
    stroke: str | None
    round: bool


@cache
def printed(name, paper, language):
    with speaking(language):
        return booklet_pdf(name, paper)


@cache
def booklet(name, paper):
    """Drawing takes seconds, so one run tries both a second paper and a second language."""
    return pages_of(printed(name, paper, "en" if paper == "a4" else "fr"))


def pages_of(pdf):
    pdfium = needs.module("pypdfium2", install="pip install pypdfium2")
    return [Page(page, pdfium.raw) for page in pdfium.PdfDocument(pdf)]


class Page:
    def __init__(self, page, raw):
        self._page, self._raw = page, raw
        self.width, self.height = (length / MM for length in page.get_size())

    @cached_property
    def image(self):
        return self._page.render(scale=PIXELS / MM).to_pil().convert("RGB")

    def cut_out(self, box):
        across, down = self.image.width / self.width, self.image.height / self.height
        window = box.left * across, box.top * down, box.right * across, box.bottom * down
        size = round(box.width * PIXELS), round(box.height * PIXELS)
        return self.image.resize(size, Image.Resampling.BILINEAR, window)

    def inked(self, within=None):
        """The smallest box around everything that is not white."""
        within = within or Box(0, 0, self.width, self.height)
        dark = self.cut_out(within).convert("L").point(lambda level: level < 250)
        left, top, right, bottom = (edge / PIXELS for edge in dark.getbbox())
        return Box(within.left + left, within.top + top, right - left, bottom - top)

    def text(self, within=None):
        box = within or Box(0, 0, self.width, self.height)
        edges = box.left, self.height - box.bottom, box.right, self.height - box.top
        return " ".join(
            self._page.get_textpage().get_text_bounded(*(e * MM for e in edges)).split()
        )

    @cached_property
    def shapes(self):
        return list(map(self._shape, self._page.get_objects([self._raw.FPDF_PAGEOBJ_PATH])))

    def pieces(self, round=False):
        """What the scissors go around."""
        return [s.box for s in self.shapes if s.stroke == CUT.stroke and s.round == round]

    def holes(self, within):
        found = (shape.box for shape in self.shapes if shape.fill == HOLE.fill)
        return [hole for hole in found if within.holds(hole.middle)]

    def shapes_in(self, box):
        return [shape for shape in self.shapes if box.holds(shape.box.middle)]

    def _shape(self, path):
        raw, matrix, points, curved = self._raw, path.get_matrix(), [], False
        x, y = ctypes.c_float(), ctypes.c_float()
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append(matrix.on_point(x.value, y.value))
            curved |= raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_BEZIERTO
        xs, ys = [p[0] / MM for p in points], [self.height - p[1] / MM for p in points]
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        return Shape(
            Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)),
            _colour(raw.FPDFPageObj_GetFillColor, path) if filled.value else None,
            _colour(raw.FPDFPageObj_GetStrokeColor, path) if stroked.value else None,
            curved,
        )


def _colour(getter, path):
    channels = [ctypes.c_uint() for _ in "rgba"]
    getter(path, *channels)
    return "#" + "".join(f"{channel.value:02x}" for channel in channels[:3])


def turned_over(box, page):
    """Where a box lies once its sheet is flipped on the long edge."""
    return box._replace(left=page.width - box.right)


def difference(one, other):
    """The largest difference between two pictures, from 0 to 255, in any patch of 2 mm."""
    apart = ImageChops.difference(one.reduce(2 * PIXELS), other.reduce(2 * PIXELS))
    return max(most for _least, most in ImageStat.Stat(apart).extrema)


def colour_at(image, x, y):
    return "#{:02x}{:02x}{:02x}".format(*image.getpixel((int(x * PIXELS), int(y * PIXELS))))
