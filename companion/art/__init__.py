"""The drawings, one SVG file each, for the pages and for print.

A drawing is plain shapes with presentation attributes. Styles would break the pages' content
security policy, and filters and text do not survive the way into a PDF.
"""

import re
from functools import cache
from pathlib import Path

DRAWINGS = Path(__file__).with_name("drawings")
FOLDERS = (DRAWINGS, *sorted(DRAWINGS.parents[1].glob("games/*/drawings")))

_DRAWING = re.compile(r'<svg [^>]*viewBox="(?P<box>[^"]+)"[^>]*>(?P<shapes>.*)</svg>', re.DOTALL)


@cache
def sprite() -> str:
    """One `<svg>` that shows nothing, and holds each drawing as `<symbol id="art-NAME">`."""
    files = sorted(file for folder in FOLDERS for file in folder.glob("*.svg"))
    symbols = "".join(map(_symbol, files))
    return f'<svg class="sprite" width="0" height="0" aria-hidden="true">{symbols}</svg>'


def _symbol(path: Path) -> str:
    drawing = _DRAWING.search(path.read_text(encoding="utf-8"))
    if drawing is None:
        raise ValueError(f"{path.name}: a drawing needs an <svg> with a viewBox")
    shapes = re.sub(r">\s+<", "><", drawing["shapes"].strip())
    return f'<symbol id="art-{path.stem}" viewBox="{drawing["box"]}">{shapes}</symbol>'
