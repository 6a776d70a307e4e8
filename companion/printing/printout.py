"""A PDF whose pages have the same millimetres on every paper, a heading, and a ruler."""

from collections.abc import Iterator
from contextlib import contextmanager

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex

from companion.base.errors import BadInput
from companion.base.language import _, spoken
from companion.printing.geometry import Box
from companion.printing.pen import FADED_INK, INK, PINE, Pen, Style, Type
from companion.printing.sizes import FRAME_HEIGHT, FRAME_WIDTH, PAPERS, RULER

HEAD_HEIGHT = 20.0
ROOM = Box(0, 0, FRAME_WIDTH, FRAME_HEIGHT - HEAD_HEIGHT)  # what a page may draw on


class Printout:
    def __init__(self, paper: str, title: str, two_sided: bool = False) -> None:
        if paper not in PAPERS:
            raise BadInput(_("The paper must be a4 or letter."))
        width, height = PAPERS[paper]
        self._origin = (width - FRAME_WIDTH) / 2, (height - FRAME_HEIGHT) / 2 + HEAD_HEIGHT
        self._pdf = pdf = FPDF(unit="mm", format=(width, height))
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        pdf.set_title(title.encode(errors="replace").decode())
        pdf.set_creator("Woodlight")
        pdf.set_lang(spoken.get())
        pdf.viewer_preferences = ViewerPreferences(
            display_doc_title=True,
            print_scaling="None",
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if two_sided else Duplex.SIMPLEX,
        )
        self._pen = Pen(pdf)

    @contextmanager
    def page(self, title: str, advice: str) -> Iterator[Pen]:
        """A new page, with the origin at the top left of `ROOM`."""
        with self.back() as pen:
            _head(pen, title, advice)
            yield pen

    @contextmanager
    def back(self) -> Iterator[Pen]:
        """A bare page. What lies at `box` on the page before has its back at `behind(box)`."""
        self._pdf.add_page()
        with self._pen.at(self._origin):
            yield self._pen

    def pdf(self) -> bytes:
        return bytes(self._pdf.output())


def behind(box: Box) -> Box:
    return box._replace(left=ROOM.right - box.right)


def _head(pen: Pen, title: str, advice: str) -> None:
    top, width = -HEAD_HEIGHT, ROOM.width - RULER - 22
    pen.picture("pirouette", (7, top + 8.5), 15)
    pen.paragraph(title, Box(16, top, width, 7), Type(16, "B", PINE))
    pen.paragraph(advice, Box(16, top + 7.2, width, 11.5), Type(9))
    with pen.at((ROOM.right - RULER - 2, top + 8)):
        _ruler(pen)


def _ruler(pen: Pen) -> None:
    """Centimetres above the line, and inches below it."""
    line, figure = Style(stroke=INK, width=0.2), Type(6, align="middle")
    pen.line([(0, 0), (RULER, 0)], line)
    for millimetre in range(int(RULER) + 1):
        height = 1 + (millimetre % 5 == 0) + (millimetre % 10 == 0)
        pen.line([(millimetre, 0), (millimetre, -height)], line)
        if millimetre % 10 == 0:
            pen.text(str(millimetre // 10), (millimetre, -3.8), figure)
    for quarter in range(5):
        pen.line([(quarter * 6.35, 0), (quarter * 6.35, 1.2 if quarter % 4 else 2.6)], line)
    pen.text('1"', (27.6, 2.8), figure)
    note = _("At actual size, this is 5 cm long.")
    pen.paragraph(note, Box(0, 4, RULER, 6), Type(7, "I", FADED_INK, "middle"))
