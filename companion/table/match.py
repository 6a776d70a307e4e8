"""One stored game. A move is on disk before anything else learns of it."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from companion.base.errors import Refused
from companion.model.events import Event
from companion.model.history import History
from companion.store.store import Store, StoredGame

_RETIRED = "retired/"  # and a game's id


class _Retired(Struct):
    """It holds for that game, and for every earlier one of its kind."""


class Match:
    def __init__(self, store: Store, stored: StoredGame) -> None:
        self._store = store
        self._stored = stored
        self._moves = list(stored.moves)
        self.id = stored.id
        self.kind = stored.options.__struct_config__.tag
        self.game = History.new(stored.options)
        self.put_away = stored.put_away
        self.changed_in = stored.version  # the view's version at the latest change
        self._versions: list[int] = []  # one for each move that stands
        for move, version in stored.moves:
            self._advance(self.game.play(move), version)

    def play(self, moves: Sequence[str], version: int) -> tuple[Event, ...]:
        """Plays all of the moves, or raises `Refused` and plays none."""
        games = [self.game]
        for move in moves:
            games.append(games[-1].play(move))
        tidy = [" ".join(move.split()) for move in moves]
        self._store.add_moves(self.id, tidy, version)
        self._moves += [(move, version) for move in tidy]
        happened: list[Event] = []
        taken_back: list[Event] = []
        for game in games[1:]:
            if game.length < self.game.length:
                taken_back += reversed(self.game.events)
            else:
                happened += game.events
            self._advance(game, version)
        return (Event("undone", of=tuple(taken_back)),) if taken_back else tuple(happened)

    def undo_moves(self) -> list[str]:
        """What it takes to undo all that the latest touch or press played."""
        return ["undo"] * (self._versions.count(self._versions[-1]) if self._versions else 1)

    def set_put_away(self, put_away: bool, version: int) -> None:
        self._store.set_put_away(self.id, put_away, version)
        self.put_away = put_away
        self.changed_in = version

    def put_back(self, table_id: str) -> None:
        """Stores all of it again."""
        stored = replace(
            self._stored, put_away=self.put_away, version=self.changed_in, moves=self._moves
        )
        self._store.put_back(table_id, stored)

    def _advance(self, game: History, version: int) -> None:
        self._versions.append(version)
        del self._versions[game.length :]
        self.game = game
        self.changed_in = max(self.changed_in, version)


def retire_games(store: Store, table_id: str, kind: str, sparing: str | None) -> None:
    """They stay in the history, but never come back to the table."""
    latest = store.latest_of_kind(table_id, kind, sparing)
    if latest and not store.names(_RETIRED + latest):
        store.save(_RETIRED + latest, _Retired())


def is_retired(store: Store, game: StoredGame) -> bool:
    marked = [name.removeprefix(_RETIRED) for name in store.names(_RETIRED)]
    return any(store.is_in_series(game.id, up_to=each) for each in marked)


def latest_match(store: Store, table_id: str) -> Match | None:
    latest = store.games(table_id, limit=1)
    if not latest or store.names(_RETIRED + latest[0].id):
        return None
    try:
        return Match(store, latest[0])
    except Refused:
        store.rescue(table_id, latest[0])
        return latest_match(store, table_id)
