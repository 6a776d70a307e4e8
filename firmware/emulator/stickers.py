"""The 70 stickers in the demo's two boxes."""

import hashlib

from companion.rules.pieces import PIECES

# Stickers of one roll share their first three bytes: all that cascade level 1 tells a reader.
_ROLLS = ("04a1b2", "04a1c7", "045e39")


def _uid(piece: str) -> str:
    """The same on every machine, and with nothing of the piece in its look."""
    digest = hashlib.sha256(piece.encode()).digest()
    return f"{_ROLLS[digest[0] % len(_ROLLS)]}{digest[1:4].hex()}80"


STICKERS: dict[str, str] = {piece: _uid(piece) for piece in PIECES}
