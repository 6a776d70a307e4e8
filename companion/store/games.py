"""A game's rows."""

import sqlite3
import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from companion.base.errors import Refused
from companion.model.history import GameOptions, History
from companion.model.record import check_options
from companion.model.settings import Player

COLUMNS = "number, id, options, players, started, put_away, version"
DAMAGED = "damaged/"  # and a table's id: the table of its games that were set aside

_PLAYERS = msgspec.json.Decoder(tuple[Player, ...])


@dataclass(frozen=True)
class StoredGame:
    number: int
    id: str
    options: GameOptions
    players: tuple[Player, ...]
    started: str  # UTC, by a clock that may be wrong
    put_away: bool
    version: int
    moves: list[tuple[str, int]]  # each accepted move, `undo` too, with its version


def decode(row: tuple[Any, ...], moves: list[tuple[Any, ...]], options_type: Any) -> StoredGame:
    """Raises `BadInput` or `msgspec.DecodeError`."""
    number, game_id, options, players, started, put_away, version = row
    game = StoredGame(
        number,
        game_id,
        msgspec.json.decode(str(options), type=options_type),
        _PLAYERS.decode(str(players)),
        started,
        bool(put_away),
        msgspec.convert(version, int),
        msgspec.convert(moves, list[tuple[str, int]]),
    )
    check_options(game.options)
    return game


def sound_beginning(options: GameOptions, moves: Iterable[str]) -> tuple[History, int]:
    """The game up to its first move that is refused, and the number of moves before that one.

    Only accepted moves are stored, so a refusal shows damage that SQLite cannot see.
    """
    game, sound = History.new(options), 0
    with suppress(Refused):
        for move in moves:
            game = game.play(move)
            sound += 1
    return game, sound


def insert(db: sqlite3.Connection, table_id: str, game: StoredGame) -> int:
    """Gives its number, which is the highest."""
    kind = game.options.__struct_config__.tag
    described = as_json(game.options), as_json(game.players)
    (number,) = db.execute(
        "INSERT INTO games (id, table_id, kind, options, players, started, put_away, version)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        (game.id, table_id, kind, *described, game.started, game.put_away, game.version),
    ).fetchone()
    db.executemany(
        "INSERT INTO moves (game_id, move, version) VALUES (?, ?, ?)",
        ((game.id, *move) for move in game.moves),
    )
    return int(number)


def set_aside(db: sqlite3.Connection, number: int) -> None:
    """Under another id, so that its own is free for whatever can be rescued."""
    names = {"number": number, "id": str(uuid.uuid4()), "damaged": DAMAGED}
    db.execute("UPDATE games SET table_id = :damaged || table_id WHERE number = :number", names)
    db.execute("PRAGMA defer_foreign_keys = ON")
    db.execute(
        "UPDATE moves SET game_id = :id"
        " WHERE game_id = (SELECT id FROM games WHERE number = :number)",
        names,
    )
    db.execute("UPDATE games SET id = :id WHERE number = :number", names)


def cut_short(db: sqlite3.Connection, game_id: str, sound: int) -> None:
    """The game keeps its number and so many moves. All of it, as it was, is set aside."""
    names = {"id": game_id, "aside": str(uuid.uuid4()), "damaged": DAMAGED, "sound": sound}
    db.execute(
        "INSERT INTO games (id, table_id, kind, options, players, started, put_away, version)"
        " SELECT :aside, :damaged || table_id, kind, options, players, started, put_away, version"
        " FROM games WHERE id = :id",
        names,
    )
    db.execute(
        "INSERT INTO moves (game_id, move, version)"
        " SELECT :aside, move, version FROM moves WHERE game_id = :id ORDER BY number",
        names,
    )
    db.execute(
        "DELETE FROM moves WHERE number IN"
        " (SELECT number FROM moves WHERE game_id = :id ORDER BY number LIMIT -1 OFFSET :sound)",
        names,
    )


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
