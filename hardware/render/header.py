"""The 40-pin header from above, with the colour of each wire and where it goes."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from wireviz.wv_colors import translate_color

from firmware.wiring.pins import PHYSICAL

NAMES = {
    **{place: f"GPIO {bcm}" for bcm, place in PHYSICAL.items()},
    **dict.fromkeys((1, 17), "3.3 V"),
    **dict.fromkeys((2, 4), "5 V"),
    **dict.fromkeys((6, 9, 14, 20, 25, 30, 34, 39), "GND"),
    **dict.fromkeys((27, 28), "ID"),
}

_FINE = 2  # drawn this much larger, and then shrunk, for smooth edges
_STEP, _LEFT, _MIDDLE = 64, 90, 200
_WIDTH, _HEIGHT = 2 * _LEFT + 19 * _STEP, 350
_HINT = "The header from above, with the SD card’s end on the left. Even pins run along the edge."


class Plug(NamedTuple):
    goes_to: str
    colour: str  # WireViz's code


def draw_header(title: str, plugs: dict[int, Plug]) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH * _FINE, _HEIGHT * _FINE), "white")
    pen = ImageDraw.Draw(picture)
    _write(pen, _WIDTH / 2, 30, title, 28, bold=True)
    _write(pen, _WIDTH / 2, 64, _HINT, 15)
    _box(pen, _WIDTH / 2, _MIDDLE, _WIDTH - 50, 140, 14, "#cfe8c8")
    _box(pen, _WIDTH / 2, _MIDDLE, 20 * _STEP, 88, 6, "#555555")
    for place in NAMES:
        _pin(pen, place, plugs.get(place))
    return picture.reduce(_FINE)


def _pin(pen: ImageDraw.ImageDraw, place: int, plug: Plug | None) -> None:
    x, outward = _LEFT + (place - 1) // 2 * _STEP, 1 if place % 2 else -1
    y, corner = _MIDDLE + 21 * outward, 0 if place == 1 else 19
    if plug:
        colour = translate_color(plug.colour, "hex")
        _box(pen, x, y, 38, 38, corner, colour, outline="white")
        _box(pen, x, y, 24, 24, 12, "white")
        _box(pen, x, _MIDDLE + 78 * outward, 30, 7, 3, colour, outline="black")
        _write(pen, x, _MIDDLE + 102 * outward, plug.goes_to, 12, bold=True)
    else:
        _box(pen, x, y, 26, 26, corner, "#bbbbbb")
    _write(pen, x, y, str(place), 14, bold=bool(plug))
    _write(pen, x, _MIDDLE + 57 * outward, NAMES[place], 12)


def _box(
    pen: ImageDraw.ImageDraw,
    x: float,
    y: float,
    width: float,
    height: float,
    corner: int,
    fill: str,
    outline: str | None = None,
) -> None:
    edges = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    pen.rounded_rectangle([edge * _FINE for edge in edges], corner * _FINE, fill, outline, _FINE)


def _write(
    pen: ImageDraw.ImageDraw, x: float, y: float, text: str, size: int, bold: bool = False
) -> None:
    font = ImageFont.truetype(f"DejaVuSans{'-Bold' if bold else ''}.ttf", size * _FINE)
    pen.text((x * _FINE, y * _FINE), text, "black", font, anchor="mm", align="center")
