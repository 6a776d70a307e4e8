"""Pictures of the models."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageOps

from companion.kit.lid import add_lid
from companion.printing import sizes
from companion.printing.printout import Printout
from hardware.render.models import Part, export


class View(NamedTuple):
    part: Part
    tilt: int  # degrees away from straight above
    turn: int
    width: int


VIEWS = {
    "stump": View({"model": "stump"}, 54, 20, 640),
    "stump-open": View({"model": "stump", "part": "open"}, 35, 0, 900),
    "rail": View({"model": "rail", "part": "open"}, 30, 0, 900),
    "stand": View({"model": "stand", "part": "open"}, 55, 0, 420),
    "diffuser": View({"model": "diffuser"}, 60, 8, 900),
}


def draw(view: View) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        shot = Path(folder) / "shot.png"
        camera = f"--camera=0,0,0,{view.tilt},0,{view.turn},500"
        framing = ("--viewall", "--autocenter", "--projection=ortho", "--imgsize=2400,2000")
        export(view.part, shot, camera, "--colorscheme=Nature", *framing)
        picture = Image.open(shot).convert("RGB")
    backdrop = tuple(picture.tobytes()[:3])
    shown = ImageChops.difference(picture, Image.new("RGB", picture.size, backdrop)).getbbox()
    picture = ImageOps.expand(picture.crop(shown), 40, backdrop)
    _lay_paper_lid(picture, view.turn)
    return ImageOps.contain(picture, (view.width, view.width), Image.Resampling.LANCZOS)


def _lay_paper_lid(picture: Image.Image, turn: int) -> None:
    """OpenSCAD has no textures, so the model shows a magenta disc in the paper's place."""
    red, green, blue = picture.split()
    magenta = ImageChops.subtract(ImageChops.darker(red, blue), green)
    disc = magenta.point(lambda level: 255 * (level > 60)).filter(ImageFilter.MaxFilter(3))
    if box := disc.getbbox():
        paper = _paper_lid().rotate(-turn).resize((box[2] - box[0], box[3] - box[1]))
        picture.paste(paper, box, disc.crop(box))


def _paper_lid() -> Image.Image:
    printout = Printout("a4", "lid")
    add_lid(printout)
    sheet = pypdfium2.PdfDocument(printout.pdf())[0]
    page: Image.Image = sheet.render(scale=4).to_pil().convert("RGB")
    a_millimetre = page.width / sizes.PAPERS["a4"][0]
    below_heading = page.crop((0, round(45 * a_millimetre), page.width, page.height))
    inked = ImageOps.invert(below_heading).getbbox()
    assert inked
    left, top, right, _ = inked  # the lid is the widest thing there, and the first
    return below_heading.crop((left, top, right, top + right - left))
