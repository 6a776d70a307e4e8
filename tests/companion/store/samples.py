"""Dumps of databases as earlier releases left them. Add one with each migration, and edit none."""

import sqlite3
from contextlib import closing
from pathlib import Path

TABLE_SAMPLE = Path(__file__).with_name("woodlight-1.sql")
CLASSROOM_SAMPLE = Path(__file__).with_name("classroom-1.sql")


def write_sample(dump, path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.executescript(dump.read_text())
