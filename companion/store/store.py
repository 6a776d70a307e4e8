"""Reads and writes the database. Each method is one transaction, durable when it returns."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from companion.errors import BadInput
from companion.rules.options import Options
from companion.store.schema import migrate

FILE_NAME = "woodlight.db"

_OPTIONS: msgspec.json.Decoder[Options] = msgspec.json.Decoder(Options)


@dataclass(frozen=True)
class StoredGame:
    id: str
    options: Options
    put_away: bool
    version: int
    moves: list[tuple[str, int]]  # each accepted move, `undo` too, with its version


class Store:
    """Not for several threads at once: the tables' owner takes care of that."""

    def __init__(self, path: Path | str) -> None:
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
            migrate(self._db)
        except (sqlite3.Error, BadInput) as error:
            raise BadInput(f"{path}: {error}") from error

    def close(self) -> None:
        self._db.close()

    def add_game(self, game_id: str, table_id: str, options: Options, version: int) -> None:
        self._write(
            "INSERT INTO games (id, table_id, kind, options, version) VALUES (?, ?, ?, ?, ?)",
            (game_id, table_id, options.__struct_config__.tag, _json(options), version),
        )

    def add_moves(self, game_id: str, moves: Sequence[str], version: int) -> None:
        self._write(
            "INSERT INTO moves (game_id, move, version) VALUES (?, ?, ?)",
            *((game_id, move, version) for move in moves),
        )

    def set_put_away(self, game_id: str, put_away: bool, version: int) -> None:
        self._write(
            "UPDATE games SET put_away = ?, version = ? WHERE id = ?", (put_away, version, game_id)
        )

    def latest_game(self, table_id: str) -> StoredGame | None:
        row = self._db.execute(
            "SELECT id, options, put_away, version FROM games"
            " WHERE table_id = ? ORDER BY number DESC LIMIT 1",
            (table_id,),
        ).fetchone()
        if row is None:
            return None
        game_id, options, put_away, version = row
        moves = self._db.execute(
            "SELECT move, version FROM moves WHERE game_id = ? ORDER BY number", (game_id,)
        ).fetchall()
        return StoredGame(game_id, _OPTIONS.decode(options), bool(put_away), version, moves)

    def latest_options(self, table_id: str, kind: str) -> Options | None:
        row = self._db.execute(
            "SELECT options FROM games WHERE table_id = ? AND kind = ?"
            " ORDER BY number DESC LIMIT 1",
            (table_id, kind),
        ).fetchone()
        return _OPTIONS.decode(row[0]) if row else None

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

    def settings(self, table_id: str) -> str:
        """As JSON."""
        row = self._db.execute("SELECT settings FROM tables WHERE id = ?", (table_id,)).fetchone()
        return str(row[0]) if row else "{}"

    def save_settings(self, table_id: str, settings: msgspec.Struct) -> None:
        self._write(
            "INSERT INTO tables (id, settings) VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET settings = excluded.settings",
            (table_id, _json(settings)),
        )

    def piece_with(self, uid: str) -> str | None:
        row = self._db.execute("SELECT piece FROM stickers WHERE uid = ?", (uid,)).fetchone()
        return str(row[0]) if row else None

    def stickers(self) -> dict[str, str]:
        """Each enrolled piece's UID."""
        return dict(self._db.execute("SELECT piece, uid FROM stickers"))

    def enrol(self, stickers: Mapping[str, str]) -> None:
        """Gives pieces their UIDs, in place of whatever either was paired with."""
        self._write("INSERT OR REPLACE INTO stickers (piece, uid) VALUES (?, ?)", *stickers.items())

    def _write(self, statement: str, *rows: Sequence[object]) -> None:
        with self._db:
            self._db.executemany(statement, rows)


def _json(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()
