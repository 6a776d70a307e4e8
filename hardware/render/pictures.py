"""The committed pictures. Each is stamped with its sources, so that a stale one is noticed."""

import hashlib
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from hardware.render import HARDWARE

FOLDER = HARDWARE / "pictures"


def stamp(name: str) -> str:
    if name.startswith("wiring-"):
        sources = [HARDWARE / f"diagrams/{name.removeprefix('wiring-')}.yml"]
    else:
        sources = sorted(HARDWARE.glob("models/*.scad"))
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    return hashlib.sha256(text.encode()).hexdigest()


def save(name: str, picture: Image.Image) -> Path:
    info = PngInfo()
    info.add_text("sources", stamp(name))
    path = FOLDER / f"{name}.png"
    small = picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True, pnginfo=info)
    return path
