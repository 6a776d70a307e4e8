"""Moves that name a kind, such as `turn basket`. Pieces bear no numbers, so the table picks one.

What it picks, and whether it refuses, never depends on a face-down card.
"""

from msgspec import Struct

from companion.rules.crossing import Crossing
from companion.rules.duel import Duel
from companion.rules.game import Position
from companion.rules.pieces import CARD_COUNTS, CARDS, PIECES, TREE_COUNTS, kind_of
from companion.store.store import DEVICE_ONLY, Store
from companion.table.duel_play import refusal_of
from companion.table.stickers import fit

_VERBS = ("plant", "turn", "give", "place", "reveal", "discard")


class _Picked(Struct):
    game: str  # its id, and for a Duel the round
    numbers: set[str] = set()
    stand_ins: dict[str, str] = {}  # the number that a card with a sticker goes by, by its own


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
        self._store.save(self._document, picked)
        return " ".join([verb, piece, *rest])

    def stand_in(self, piece: str, position: Position, game_id: str, space: int | None) -> str:
        """The number that this piece goes by, which a reader has just felt."""
        kind, picked = kind_of(piece), self._picked(position, game_id)
        if kind not in map(kind_of, picked.numbers):
            return piece
        if isinstance(position, Duel):
            is_refused = refusal_of(position, f"{position.phase} {piece}")
            return _pick_tree(kind, position) if is_refused else piece
        if piece not in picked.stand_ins:
            taken = (position.used - picked.numbers) | set(picked.stand_ins.values())
            free = [card for card in _pieces_of(kind) if card not in taken]
            was_played_itself = piece in taken and piece not in picked.stand_ins.values()
            if was_played_itself or not free:
                return piece
            picked.stand_ins[piece] = max(free, key=lambda c: (fit(c, position, space), c == piece))
            self._store.save(self._document, picked)
        return picked.stand_ins[piece]

    def _picked(self, position: Position, game_id: str) -> _Picked:
        game = f"{game_id}/{position.round}" if isinstance(position, Duel) else game_id
        stored = self._store.load(self._document, _Picked)
        return stored if stored and stored.game == game else _Picked(game)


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
