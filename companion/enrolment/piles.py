"""The piles into which a grown-up sorts the pieces: one a kind, or two in marked sets."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games import GAMES
from companion.model.pieces import kind_of

BOX_OF = {kind: game.id for game in GAMES for kind in game.counts}


@dataclass(frozen=True)
class Pile:
    kind: str
    dotted: bool | None = None  # None where dots do not matter

    @property
    def pieces(self) -> tuple[str, ...]:
        return tuple(
            piece
            for piece in GAMES.pieces
            if kind_of(piece) == self.kind and self.dotted in (None, has_dot(piece))
        )


def can_be_marked(piece: str) -> bool:
    """It takes a kind as well."""
    return GAMES.of_piece(piece).has_dot is not None


def has_dot(piece: str) -> bool:
    """In marked sets."""
    test = GAMES.of_piece(piece).has_dot
    return test is not None and test(piece)


def piles_of(kinds: Iterable[str], marked: bool) -> list[Pile]:
    return [
        Pile(kind, dotted)
        for kind in kinds
        for dotted in ((True, False) if marked and can_be_marked(kind) else (None,))
    ]
