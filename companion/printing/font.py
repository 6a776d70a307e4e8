"""The kit's font, Liberation Serif, and what it can print. App asks too, so no library loads."""

import re
import unicodedata
from pathlib import Path

FOLDER = Path(__file__).with_name("fonts")
FILES = {
    "": FOLDER / "LiberationSerif-Regular.ttf",
    "B": FOLDER / "LiberationSerif-Bold.ttf",
    "I": FOLDER / "LiberationSerif-Italic.ttf",
}

# Its Hebrew is left out, since it would be set from left to right. A test holds this to the files.
_LATIN = r" -~\xa0-\xac\xae-\u036f\u1e00-\u1e9b\u1e9e\u1ea0-\u1ef9"
_GREEK = r"\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce"
_CYRILLIC = r"\u0400-\u0513\u051a-\u051d"
_SIGNS = r"\u2010\u2012-\u2022\u2026\u202f\u2039\u203a\u20ac\u25a1"
_MISSING = re.compile(f"[^{_LATIN}{_GREEK}{_CYRILLIC}{_SIGNS}]")


def can_print(text: str) -> bool:
    return not _MISSING.search(text)


def printable(text: str) -> str:
    """A letter that the font lacks becomes a box, and never another letter."""
    text = re.sub(r"[^\S\xa0\u202f]", " ", unicodedata.normalize("NFC", text))
    return _MISSING.sub("\N{WHITE SQUARE}", text)
