"""The teacher's file: classes, tables, lessons and results. Children's names are nowhere else."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import BadInput
from companion.store.schema import migrate

FILE_NAME = "classroom.db"
APPLICATION_ID = int.from_bytes(b"Owls")

# Only ever append: stored files have already run the earlier ones.
MIGRATIONS = (
    """
    CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL,
        listed_group TEXT
    );
    CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL
    );
    CREATE TABLE lessons (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        plan TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        round INTEGER NOT NULL DEFAULT 0,
        stage TEXT NOT NULL DEFAULT 'playing',  -- or paused, closed, ended
        ends_at REAL,  -- by the wall clock
        timer_seconds REAL  -- bounds `ends_at`, should that clock have run backwards
    );
    CREATE TABLE assignments (
        id TEXT PRIMARY KEY,
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        round INTEGER NOT NULL,
        table_id TEXT NOT NULL,
        shuffle TEXT NOT NULL,
        size INTEGER NOT NULL,
        revision INTEGER NOT NULL DEFAULT -1,
        result TEXT
    );
    CREATE INDEX assignments_by_lesson ON assignments (lesson_id, round);
    CREATE TABLE places (
        assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
        place INTEGER NOT NULL,  -- in the group, from 0
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        PRIMARY KEY (assignment_id, place)
    );
    CREATE INDEX places_by_pupil ON places (pupil_id);
    CREATE TABLE byes (
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        round INTEGER NOT NULL,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
    );
    """,
)


class Register:
    """Any thread may use it. Take no other lock inside `transaction`."""

    def __init__(self, path: Path | str) -> None:
        self._lock = threading.RLock()
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
            migrate(self._db, APPLICATION_ID, MIGRATIONS)
            self._db.execute("PRAGMA secure_delete = ON")
        except (sqlite3.Error, BadInput) as error:
            raise BadInput(f"{path}: {error}") from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def scrub(self) -> None:
        """After a deletion: leaves no copy in free pages or in the write-ahead log."""
        with self._lock:
            self._db.execute("VACUUM")
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()
