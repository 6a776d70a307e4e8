"""The database's layout. `user_version` counts the migrations that a file has had."""

import sqlite3
from collections.abc import Sequence

from companion.base.errors import BadInput

APPLICATION_ID = int.from_bytes(b"Wood")
CACHE_KIB = 500  # SQLite fills its cache with old moves, and the system caches the file anyway

# Only ever append: stored files have already run the earlier ones.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        version_ceiling INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- gives the order, since a Pi's clock can run backwards
        id TEXT NOT NULL UNIQUE,
        table_id TEXT NOT NULL,
        kind TEXT NOT NULL,
        options TEXT NOT NULL,
        players TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        put_away INTEGER NOT NULL DEFAULT 0,
        version INTEGER NOT NULL  -- of the view, when it was started, put away or brought back
    );
    CREATE INDEX games_by_table ON games (table_id, number);
    CREATE TABLE moves (
        number INTEGER PRIMARY KEY,
        game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        move TEXT NOT NULL,
        version INTEGER NOT NULL  -- shared by all moves of one touch or press
    );
    CREATE INDEX moves_by_game ON moves (game_id, number);
    CREATE TABLE documents (
        name TEXT PRIMARY KEY,
        json TEXT NOT NULL
    );
    CREATE TABLE stickers (
        uid TEXT PRIMARY KEY,
        piece TEXT NOT NULL UNIQUE
    );
    """,
)


def require_ours(db: sqlite3.Connection, kind: int, migrations: Sequence[str]) -> int:
    """Gives the number of migrations that the file has had."""
    (done,) = db.execute("PRAGMA user_version").fetchone()
    (tables,) = db.execute("PRAGMA application_id").fetchone()
    if tables != kind and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise BadInput("this database belongs to another program")
    if done > len(migrations):
        raise BadInput("a newer Woodlight wrote this; upgrade to open it")
    return int(done)


def columns_of(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        db.execute(
            "SELECT tbl_name, info.name FROM sqlite_master, pragma_table_info(tbl_name) AS info"
        )
    )


def migrate(
    db: sqlite3.Connection, kind: int = APPLICATION_ID, migrations: Sequence[str] = MIGRATIONS
) -> None:
    """Brings a file up to date, or refuses it before anything is written."""
    done = require_ours(db, kind, migrations)
    db.execute("PRAGMA journal_mode = WAL")
    # With less than FULL, a power cut can lose a move that was already acknowledged.
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
    for number, script in enumerate(migrations[done:], start=done + 1):
        db.executescript(
            f"BEGIN; {script} PRAGMA application_id = {kind};"
            f" PRAGMA user_version = {number}; COMMIT;"
        )
