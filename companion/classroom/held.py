"""The register's rows that a lesson cannot do without, held in memory in case of damage."""

import sqlite3
from typing import Any

_LATEST = "(SELECT max(id) FROM lessons)"
# Parents come before their children.
_WANTED = {
    "tables": "true",
    "classes": "true",
    "pupils": "true",
    "lessons": f"id = {_LATEST}",
    "assignments": f"lesson_id = {_LATEST}",
    "places": f"assignment_id IN (SELECT id FROM assignments WHERE lesson_id = {_LATEST})",
    "byes": f"lesson_id = {_LATEST}",
}


class HeldRows:
    """Every table, class and child, and the latest lesson with its results."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._rows: dict[str, list[Any]] = {
            table: db.execute(f"SELECT * FROM {table} WHERE {wanted} ORDER BY rowid").fetchall()
            for table, wanted in _WANTED.items()
        }

    def put_back(self, db: sqlite3.Connection) -> None:
        """Into an older copy, which keeps its earlier lessons."""
        db.execute("DELETE FROM tables")
        for table in ("classes", "pupils"):
            erased = set(db.execute(f"SELECT id FROM {table}")) - {r[:1] for r in self._rows[table]}
            db.executemany(f"DELETE FROM {table} WHERE id = ?", erased)
        db.executemany("DELETE FROM lessons WHERE id = ?", [r[:1] for r in self._rows["lessons"]])
        db.execute("UPDATE lessons SET stage = 'ended'")
        for table, rows in self._rows.items():
            for row in rows:
                db.execute(
                    f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row
                )
        db.executemany("UPDATE classes SET name = ?2 WHERE id = ?1", self._rows["classes"])
        db.executemany(
            "UPDATE pupils SET class_id = ?2, name = ?3, listed_group = ?4 WHERE id = ?1",
            self._rows["pupils"],
        )
