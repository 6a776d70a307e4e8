"""Moves that name a kind, such as `turn basket`. Pieces bear no numbers, so the table picks one.

A picked number may belong to another piece, whose sticker must still play afterwards. So from
then on, each sticker of that kind is given a number that stands in the game as its piece does.
"""

from msgspec import Struct

from companion.model.history import History
from companion.model.pieces import kind_of
from companion.store.store import DEVICE_ONLY, Store
from companion.table.session import GameSession

GAMES_KEPT = 20  # an unfinished one may come back from the shelf


class _Picked(Struct):
    numbers: set[str] = set()
    stand_ins: dict[str, str] = {}  # the number that a piece with a sticker goes by, by its own


class _Games(Struct):
    picked: dict[str, _Picked] = {}  # by a game's id and round; the latest last


class ByKind:
    def __init__(self, table_id: str, store: Store, session: GameSession) -> None:
        self._store = store
        self._session = session
        self._document = f"{DEVICE_ONLY}picked-numbers/{table_id}"

    def name_piece(self, move: str) -> str:
        """The same move with a piece in place of its kind. Any other move stays as it is."""
        history, game = self._session.running, self._session.game
        verb, kind, *rest = [*move.split(), "", ""]
        if history is None or game is None or kind not in game.counts:
            return move
        pieces = [piece for piece in game.pieces if kind_of(piece) == kind]
        piece = game.controls.pick(history.position, verb, pieces)
        if piece not in game.controls.gone(history.position):
            picked = self._picked(history)
            picked.numbers.add(piece)
            picked.stand_ins = {own: its for own, its in picked.stand_ins.items() if its != piece}
            self._save(history, picked)
        return " ".join([verb, piece, *rest])

    def stand_in(self, piece: str, space: int | None) -> str:
        """The number that this piece goes by, which a reader has just felt."""
        history, game, kind = self._session.running, self._session.game, kind_of(piece)
        if history is None or game is None:
            return piece
        picked, controls = self._picked(history), game.controls
        if kind in map(kind_of, picked.numbers) and piece not in picked.stand_ins:
            taken = {*controls.gone(history.position)} - picked.numbers
            was_played_itself = piece in taken and piece not in picked.stand_ins.values()
            taken |= {*picked.stand_ins.values()}
            free = [each for each in game.pieces if kind_of(each) == kind and each not in taken]
            if free and not was_played_itself:
                fits = {each: controls.stand_in_fit(history.position, each, space) for each in free}
                picked.stand_ins[piece] = max(free, key=lambda each: (fits[each], each == piece))
                self._save(history, picked)
        return picked.stand_ins.get(piece, piece)

    def _picked(self, history: History) -> _Picked:
        return self._load().get(self._key(history), _Picked())

    def _load(self) -> dict[str, _Picked]:
        return (self._store.load(self._document, _Games) or _Games()).picked

    def _save(self, history: History, picked: _Picked) -> None:
        key = self._key(history)
        others = [each for each in self._load().items() if each[0] != key][-GAMES_KEPT:]
        self._store.save(self._document, _Games(dict([*others, (key, picked)])))

    def _key(self, history: History) -> str:
        return f"{self._session.id}/{history.position.state.summary.round}"
