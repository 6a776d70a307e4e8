"""The views' versions, handed out in blocks so that no restart repeats one."""

import sqlite3

# A copy cannot know how far a lost file had counted, so counting goes on far beyond it.
LEAP = 10**11
_FLOOR = ""  # the id of a row that holds for every table


def reserve(db: sqlite3.Connection, table_id: str, count: int) -> range:
    (ceiling,) = db.execute(
        "INSERT OR REPLACE INTO tables SELECT :id, coalesce(max(version_ceiling), 0) + :count"
        " FROM tables WHERE id IN (:id, :floor) RETURNING version_ceiling",
        {"id": table_id, "count": count, "floor": _FLOOR},
    ).fetchone()
    return range(ceiling - count + 1, ceiling + 1)


def leap(db: sqlite3.Connection, losses: int) -> None:
    if losses:
        (known,) = db.execute("SELECT coalesce(max(version_ceiling), 0) FROM tables").fetchone()
        floor = max(losses, known // LEAP + 1) * LEAP
        db.execute("INSERT OR REPLACE INTO tables VALUES (?, ?)", (_FLOOR, floor))
