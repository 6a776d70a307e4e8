"""Reads and writes the database. Each method is one transaction, durable when it returns."""

import sqlite3
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from companion.errors import BadInput
from companion.rules.options import Options
from companion.store.replacement import take_replacement
from companion.store.schema import migrate
from companion.table.settings import Player

FILE_NAME = "woodlight.db"
DEVICE_ONLY = "device/"  # documents under this prefix are in no backup, and outlast a restore

_GAME = "number, id, options, players, started, put_away, version"
_OPTIONS: msgspec.json.Decoder[Options] = msgspec.json.Decoder(Options)
_PLAYERS = msgspec.json.Decoder(tuple[Player, ...])

Document = TypeVar("Document")


@dataclass(frozen=True)
class StoredGame:
    number: int
    id: str
    options: Options
    players: tuple[Player, ...]
    started: str  # UTC, by a clock that may be wrong
    put_away: bool
    version: int
    moves: list[tuple[str, int]]  # each accepted move, `undo` too, with its version


class Store:
    """Not for several threads at once: the tables' owner takes care of that."""

    def __init__(self, path: Path | str) -> None:
        self.incoming = Path(f"{path}-incoming")  # where a `Replacement` waits for `take_incoming`
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
            migrate(self._db)
        except (sqlite3.Error, BadInput) as error:
            raise BadInput(f"{path}: {error}") from error

    def close(self) -> None:
        self._db.close()

    def add_game(
        self,
        table_id: str,
        options: Options,
        players: Sequence[Player],
        version: int,
        game_id: str | None = None,
    ) -> StoredGame:
        kind = options.__struct_config__.tag
        self._write(
            "INSERT INTO games (id, table_id, kind, options, players, version)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (game_id or str(uuid.uuid4()), table_id, kind, _json(options), _json(players), version),
        )
        return self.games(table_id, limit=1)[0]

    def add_moves(self, game_id: str, moves: Sequence[str], version: int) -> None:
        self._write(
            "INSERT INTO moves (game_id, move, version) VALUES (?, ?, ?)",
            *((game_id, move, version) for move in moves),
        )

    def set_put_away(self, game_id: str, put_away: bool, version: int) -> None:
        self._write(
            "UPDATE games SET put_away = ?, version = ? WHERE id = ?", (put_away, version, game_id)
        )

    def set_options(self, game_id: str, options: Options) -> None:
        self._write("UPDATE games SET options = ? WHERE id = ?", (_json(options), game_id))

    def game(self, game_id: str) -> StoredGame | None:
        row = self._db.execute(f"SELECT {_GAME} FROM games WHERE id = ?", (game_id,)).fetchone()
        return self._game(*row) if row else None

    def games(self, table_id: str, limit: int, before: int = 2**63 - 1) -> list[StoredGame]:
        """The latest first. `before` is a game's `number`."""
        rows = self._db.execute(
            f"SELECT {_GAME} FROM games"
            " WHERE table_id = ? AND number < ? ORDER BY number DESC LIMIT ?",
            (table_id, before, limit),
        ).fetchall()
        return [self._game(*row) for row in rows]

    def games_of_all_tables(self, after: int, limit: int) -> list[tuple[str, StoredGame]]:
        """The oldest first, each with its table's id."""
        rows = self._db.execute(
            f"SELECT table_id, {_GAME} FROM games WHERE number > ? ORDER BY number LIMIT ?",
            (after, limit),
        ).fetchall()
        return [(table_id, self._game(*row)) for table_id, *row in rows]

    def count_games(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM games").fetchone()[0])

    def erase_games(self, table_id: str, keep_latest: bool, limit: int) -> int:
        """Erases some of a table's games, and says how many. `scrub` removes their traces."""
        with self._db:
            return self._db.execute(
                "DELETE FROM games WHERE number IN (SELECT number FROM games"
                " WHERE table_id = ? ORDER BY number DESC LIMIT ? OFFSET ?)",
                (table_id, limit, keep_latest),
            ).rowcount

    def scrub(self) -> None:
        """Deleted rows linger in free pages and in the log, until both are written afresh."""
        self._db.execute("VACUUM")
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _game(
        self,
        number: int,
        game_id: str,
        options: str,
        players: str,
        started: str,
        put_away: int,
        version: int,
    ) -> StoredGame:
        moves = self._db.execute(
            "SELECT move, version FROM moves WHERE game_id = ? ORDER BY number", (game_id,)
        ).fetchall()
        return StoredGame(
            number,
            game_id,
            _OPTIONS.decode(options),
            _PLAYERS.decode(players),
            started,
            bool(put_away),
            version,
            moves,
        )

    def reserve_versions(self, table_id: str, count: int) -> range:
        """View versions that were never given out before, so that no restart repeats one."""
        with self._db:
            (ceiling,) = self._db.execute(
                "INSERT INTO tables (id, version_ceiling) VALUES (:id, :count) ON CONFLICT (id)"
                " DO UPDATE SET version_ceiling = version_ceiling + :count"
                " RETURNING version_ceiling",
                {"id": table_id, "count": count},
            ).fetchone()
        return range(ceiling - count + 1, ceiling + 1)

    def load(self, name: str, shape: type[Document]) -> Document | None:
        row = self._db.execute("SELECT json FROM documents WHERE name = ?", (name,)).fetchone()
        return msgspec.json.decode(row[0], type=shape) if row else None

    def save(self, name: str, document: msgspec.Struct) -> None:
        """Keeps a small document, such as a table's settings or a board, under a name."""
        self._write("INSERT OR REPLACE INTO documents VALUES (?, ?)", (name, _json(document)))

    def forget(self, name: str) -> None:
        self._write("DELETE FROM documents WHERE name = ?", (name,))

    def names(self, prefix: str) -> list[str]:
        rows = self._db.execute(
            "SELECT name FROM documents WHERE substr(name, 1, ?) = ? ORDER BY name",
            (len(prefix), prefix),
        )
        return [name for (name,) in rows]

    def portable_documents(self) -> dict[str, str]:
        """The JSON of each document that belongs in a backup."""
        return dict(
            self._db.execute(
                "SELECT name, json FROM documents WHERE name NOT GLOB ? ORDER BY name",
                (f"{DEVICE_ONLY}*",),
            )
        )

    def take_incoming(self) -> None:
        """Swaps in its stickers, documents and games. Every table must then be reloaded."""
        take_replacement(self._db, self.incoming, spare=f"{DEVICE_ONLY}*")

    def piece_with(self, uid: str) -> str | None:
        row = self._db.execute("SELECT piece FROM stickers WHERE uid = ?", (uid,)).fetchone()
        return str(row[0]) if row else None

    def stickers(self) -> dict[str, str]:
        """Each enrolled piece's UID."""
        return dict(self._db.execute("SELECT piece, uid FROM stickers"))

    def enrol(self, stickers: Mapping[str, str]) -> None:
        """Gives pieces their UIDs, in place of whatever either was paired with."""
        self._write("INSERT OR REPLACE INTO stickers (piece, uid) VALUES (?, ?)", *stickers.items())

    def unenrol(self, pieces: Sequence[str]) -> None:
        self._write("DELETE FROM stickers WHERE piece = ?", *((piece,) for piece in pieces))

    def _write(self, statement: str, *rows: Sequence[object]) -> None:
        with self._db:
            self._db.executemany(statement, rows)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
