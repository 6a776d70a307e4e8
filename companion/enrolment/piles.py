"""The piles into which a grown-up sorts the pieces, and what a page may say about a sticker."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games import GAMES
from companion.model.pieces import kind_of
from companion.table.table import Table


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


@dataclass(frozen=True)
class Name:
    box: str
    kind: str | None = None  # None while the game hides it
    piece: str | None = None  # None also while the sticker is loose


def running_box(table: Table) -> str | None:
    return table.session.game.id if table.session.game else None


def name_of(table: Table, uid: str) -> Name | None:
    """Readers see through backs, and a page must not."""
    stickers = table.stickers.snapshot()
    kind, piece = stickers.kind_with(uid), stickers.piece_with(uid)
    if kind is None:
        return None
    game, history = GAMES.of_piece(kind), table.session.running
    in_play = history if game is table.session.game else None
    if in_play and not (piece and game.controls.lies_open(in_play, piece)):
        return Name(game.id)
    return Name(game.id, kind, piece)
