"""The last good copy of a database. Only play brings a new one about, and no move waits for it."""

import logging
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from companion.store import files

FIRST_AFTER_SECONDS = 60
LEAST_SECONDS_APART = 300
BYTES_A_SECOND = 20_000  # on average, at most: a large database is copied less often

log = logging.getLogger("woodlight")


class GoodCopy:
    def __init__(self, original: Path) -> None:
        self.path = Path(f"{original}.good")
        self.found_damage = False  # in the original
        self.is_behind = False
        self._original = original
        self._changed = False
        self._is_unwanted = False  # it holds what was erased, and the disk would not let it go
        self._not_before: float | None = None
        self._writer: threading.Thread | None = None

    def note_change(self, urgent: bool = False) -> None:
        self._changed = self.is_behind = True
        if urgent:
            self._not_before = float("-inf")

    def is_wanted(self, now: float) -> bool:
        """True only just after a change, so that a table at rest writes nothing."""
        if self._not_before is None:
            self._not_before = now + FIRST_AFTER_SECONDS
        changed, self._changed = self._changed, False
        return changed and now >= self._not_before

    def renew(self, now: float, size: int) -> None:
        """Returns at once: a thread reads the original through a connection of its own."""
        self.wait()
        self.is_behind = False
        self._not_before = now + max(LEAST_SECONDS_APART, size / BYTES_A_SECOND)
        self._writer = threading.Thread(target=self.write, daemon=True)
        self._writer.start()

    def wait(self) -> None:
        if self._writer:
            self._writer.join()

    def write(self) -> None:
        if self._is_unwanted:  # even if there is no room for a new one
            self._remove()
        try:
            if not files.has_contents(self._original):
                raise files.Damaged("it is empty or missing")
            with closing(files.connect(self._original, "mode=ro")) as original:
                files.write_whole(original, self.path)
        except (sqlite3.Error, OSError) as error:
            self.found_damage = files.is_damage(error)
            log.warning("%s was not renewed: %s", self.path, error)

    def read(self) -> sqlite3.Connection | None:
        """In memory. A copy that is damaged too is set aside in its turn."""
        self.wait()
        if not self.path.exists():
            return None
        with suppress(sqlite3.Error), closing(files.peek(self.path)) as db:
            if contents := files.checked_copy(db):
                return contents
        with suppress(OSError):
            files.set_aside(self.path)
        return None

    def look_up(self, query: str, *values: object) -> str | None:
        with suppress(sqlite3.Error), closing(files.peek(self.path)) as db:
            return next((str(value) for (value,) in db.execute(query, values)), None)
        return None

    def discard(self) -> None:
        self.wait()
        self._is_unwanted = True
        self._remove()

    def _remove(self) -> None:
        with suppress(OSError):
            files.remove(self.path)
            self._is_unwanted = False
