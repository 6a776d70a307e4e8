"""New contents for a whole store. They are written aside at leisure, and then taken in at once."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

import msgspec

from companion.model.history import GameOptions
from companion.model.settings import Player
from companion.store import games
from companion.store.schema import migrate

_TAKE = """
    BEGIN IMMEDIATE;
    DELETE FROM main.moves;
    DELETE FROM main.games;
    DELETE FROM main.stickers;
    DELETE FROM main.documents WHERE name NOT GLOB '{spare}';
    INSERT INTO main.games SELECT * FROM incoming.games;
    INSERT INTO main.moves SELECT * FROM incoming.moves;
    INSERT INTO main.stickers SELECT * FROM incoming.stickers;
    INSERT INTO main.documents SELECT * FROM incoming.documents;
    -- Each game is newer than any view so far, so a move that was meant for the old one is stale.
    UPDATE main.tables SET version_ceiling = version_ceiling + 1;
    UPDATE main.games SET version = version_ceiling FROM main.tables WHERE tables.id = table_id;
    COMMIT;
"""


class Replacement:
    """Anything that is added twice raises `sqlite3.IntegrityError`."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path)
        migrate(self._db)
        # Nothing is lost with this file, so it needs no protection from a power cut.
        self._db.execute("PRAGMA journal_mode = OFF")
        self._db.execute("PRAGMA synchronous = OFF")

    def add_sticker(self, piece: str, uid: str) -> None:
        self._db.execute("INSERT INTO stickers (piece, uid) VALUES (?, ?)", (piece, uid))

    def add_document(self, name: str, json: str) -> None:
        self._db.execute("INSERT INTO documents (name, json) VALUES (?, ?)", (name, json))

    def add_game(
        self,
        game_id: str,
        table_id: str,
        options: GameOptions,
        players: Sequence[Player],
        started: str,
        put_away: bool,
        touches: Sequence[Sequence[str]],
    ) -> None:
        described = [msgspec.json.encode(part).decode() for part in (options, players)]
        self._db.execute(
            "INSERT INTO games (id, table_id, kind, options, players, started, put_away, version)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
            (game_id, table_id, options.game, *described, started, put_away),
        )
        # Versions below zero keep one touch's moves together for Undo, and meet no view's.
        numbered = enumerate(touches, start=-len(touches))
        self._db.executemany(
            "INSERT INTO moves (game_id, move, version) VALUES (?, ?, ?)",
            ((game_id, move, version) for version, touch in numbered for move in touch),
        )

    def cut_short(self, game_id: str, sound: int) -> None:
        games.cut_short(self._db, game_id, sound)

    def commit(self) -> None:
        self._db.commit()

    def close(self) -> None:
        self._db.close()


def take_replacement(db: sqlite3.Connection, path: Path, spare: str) -> None:
    """One transaction. Documents whose names match `spare` stay."""
    db.execute("ATTACH ? AS incoming", (str(path),))
    # The keys were checked as it was written. Without them, SQLite copies whole tables raw.
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        with db:
            db.executescript(_TAKE.format(spare=spare))
    finally:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DETACH incoming")
