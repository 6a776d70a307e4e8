"""What a page may say about a sticker. Readers see through backs, and a page must not."""

from dataclasses import dataclass

from companion.enrolment.piles import BOX_OF
from companion.games.crossing.rules import Crossing
from companion.games.duel.rules import Duel
from companion.table.table import Table


@dataclass(frozen=True)
class Name:
    box: str
    kind: str | None = None  # None while the game hides it
    piece: str | None = None  # None also while the sticker is loose


def running_box(table: Table) -> str | None:
    if table.position is None:
        return None
    return "duel" if isinstance(table.position, Duel) else "crossing"


def name_of(table: Table, uid: str) -> Name | None:
    stickers = table.stickers.snapshot()
    kind, piece = stickers.kind_with(uid), stickers.piece_with(uid)
    if kind is None:
        return None
    box = BOX_OF[kind]
    hidden = box == running_box(table) and not _lies_open(table, piece)
    return Name(box) if hidden else Name(box, kind, piece)


def _lies_open(table: Table, piece: str | None) -> bool:
    match table.position:
        case Duel(held=held):
            return piece in held
        case Crossing(used=used, face_down=face_down) if table.game:
            boxed_unseen = f"discard {piece}" in table.game.moves
            return piece in used and piece not in face_down.values() and not boxed_unseen
    return False
