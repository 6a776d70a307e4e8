"""What a page may say about a sticker. Readers see through backs, and a page must not."""

from dataclasses import dataclass

from companion.games import GAMES
from companion.table.table import Table


@dataclass(frozen=True)
class Name:
    box: str
    kind: str | None = None  # None while the game hides it
    piece: str | None = None  # None also while the sticker is loose


def running_box(table: Table) -> str | None:
    return table.session.game.id if table.session.game else None


def name_of(table: Table, uid: str) -> Name | None:
    stickers = table.stickers.snapshot()
    kind, piece = stickers.kind_with(uid), stickers.piece_with(uid)
    if kind is None:
        return None
    game, history = GAMES.of_piece(kind), table.session.running
    in_play = history if game is table.session.game else None
    if in_play and not (piece and game.controls.lies_open(in_play, piece)):
        return Name(game.id)
    return Name(game.id, kind, piece)
