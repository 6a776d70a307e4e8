"""The piles into which a grown-up sorts the pieces: one a kind, or two in marked sets."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.rules.pieces import CARD_COUNTS, PIECES, TREE_COUNTS, kind_of, marked_seat

BOXES = {"duel": TREE_COUNTS, "crossing": CARD_COUNTS}
BOX_OF = {kind: box for box, counts in BOXES.items() for kind in counts}


@dataclass(frozen=True)
class Pile:
    kind: str
    dotted: bool | None = None  # None where dots do not matter

    @property
    def pieces(self) -> tuple[str, ...]:
        return tuple(
            piece
            for piece in PIECES
            if kind_of(piece) == self.kind and self.dotted in (None, has_dot(piece))
        )


def has_dot(piece: str) -> bool:
    """In marked sets."""
    return kind_of(piece) in TREE_COUNTS and marked_seat(piece) == "a"


def piles_of(kinds: Iterable[str], marked: bool) -> list[Pile]:
    return [
        Pile(kind, dotted)
        for kind in kinds
        for dotted in ((True, False) if marked and kind in TREE_COUNTS else (None,))
    ]
