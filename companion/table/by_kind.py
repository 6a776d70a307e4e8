"""Moves that name a kind, such as `turn basket`. Pieces bear no numbers, so the table picks one.

What it picks, and whether it refuses, never depends on a face-down card.
"""

from msgspec import Struct

from companion.games.crossing.rules import Crossing
from companion.games.duel.controls import refusal_of
from companion.games.duel.rules import Duel
from companion.model.history import Position
from companion.rules.pieces import CARD_COUNTS, CARDS, PIECES, TREE_COUNTS, kind_of
from companion.store.store import DEVICE_ONLY, Store
from companion.table.stickers import fit

_VERBS = ("plant", "turn", "give", "place", "reveal", "discard")


GAMES_KEPT = 20  # an unfinished one may come back from the shelf


class _Picked(Struct):
    numbers: set[str] = set()
    stand_ins: dict[str, str] = {}  # the number that a piece with a sticker goes by, by its own


class _Games(Struct):
    picked: dict[str, _Picked] = {}  # by a game's id, and for a Duel the round; the latest last


class ByKind:
    """A picked number may belong to another piece, whose sticker must still play afterwards."""

    def __init__(self, table_id: str, store: Store) -> None:
        self._store = store
        self._document = f"{DEVICE_ONLY}picked-numbers/{table_id}"

    def name_piece(self, move: str, position: Position, game_id: str) -> str:
        """The same move with a piece in place of its kind. Any other move stays as it is."""
        verb, kind, *rest = [*move.split(), "", ""]
        if verb not in _VERBS or kind not in TREE_COUNTS | CARD_COUNTS:
            return move
        if isinstance(position, Duel):
            piece = _pick_tree(kind, position)
        elif verb == "reveal" and position.leftmost:
            # Refusing another kind would tell what lies there, so the card is simply turned up.
            return " ".join([verb, position.face_down[position.leftmost], *rest])
        else:
            piece = _pick_card(kind, position)
        picked = self._picked(position, game_id)
        picked.numbers.add(piece)
        picked.stand_ins = {own: its for own, its in picked.stand_ins.items() if its != piece}
        self._save(position, game_id, picked)
        return " ".join([verb, piece, *rest])

    def stand_in(self, piece: str, position: Position, game_id: str, space: int | None) -> str:
        """The number that this piece goes by, which a reader has just felt."""
        kind, picked = kind_of(piece), self._picked(position, game_id)
        if kind not in map(kind_of, picked.numbers):
            return piece
        if piece not in picked.stand_ins:
            gone = position.held.keys() if isinstance(position, Duel) else position.used
            taken = {*gone} - picked.numbers | {*picked.stand_ins.values()}
            free = [other for other in _pieces_of(kind) if other not in taken]
            was_played_itself = piece in taken and piece not in picked.stand_ins.values()
            if was_played_itself or not free:
                return piece
            # A tree's further likelihoods would only trade one good number for another.
            ranks = slice(2 if isinstance(position, Duel) else None)
            picked.stand_ins[piece] = max(
                free, key=lambda other: (fit(other, position, space)[ranks], other == piece)
            )
            self._save(position, game_id, picked)
        return picked.stand_ins[piece]

    def _picked(self, position: Position, game_id: str) -> _Picked:
        return self._load().get(_key(position, game_id), _Picked())

    def _load(self) -> dict[str, _Picked]:
        return (self._store.load(self._document, _Games) or _Games()).picked

    def _save(self, position: Position, game_id: str, picked: _Picked) -> None:
        key = _key(position, game_id)
        others = [each for each in self._load().items() if each[0] != key][-GAMES_KEPT:]
        self._store.save(self._document, _Games(dict([*others, (key, picked)])))


def _key(position: Position, game_id: str) -> str:
    return f"{game_id}/{position.round}" if isinstance(position, Duel) else game_id


def _pieces_of(kind: str) -> list[str]:
    return [piece for piece in PIECES if kind_of(piece) == kind]


def _pick_tree(kind: str, duel: Duel) -> str:
    def rank(tree: str) -> tuple[bool, ...]:
        is_allowed = not refusal_of(duel, f"{duel.phase} {tree}")
        return is_allowed, tree not in duel.held, tree not in duel.tried

    return max(_pieces_of(kind), key=rank)


def _pick_card(kind: str, crossing: Crossing) -> str:
    cards = _pieces_of(kind)
    unused = [card for card in cards if card not in crossing.used]
    if not unused and any(card in cards for card in crossing.face_down.values()):
        # "Played already" would tell that the last of its kind lies face down.
        unused = [card for card in CARDS if card not in crossing.used]
    return (unused or cards)[0]
