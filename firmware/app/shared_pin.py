"""A hosted classroom has its table's PIN, until the teacher gives it one of its own."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from companion.auth.hashing import Hashed
from companion.auth.pin_auth import PIN
from companion.base.errors import BadInput
from companion.games import GAMES
from companion.store.database import Closed
from companion.store.store import DEVICE_ONLY, Store

SHARED = f"{DEVICE_ONLY}shared-pin"  # in the classroom's store: what it last got from the table
LOOK_SECONDS = 1


class SharedPin:
    def __init__(self, tables_pin: Callable[[], Hashed | None], classrooms_file: Path) -> None:
        self._tables_pin = tables_pin
        self._file = classrooms_file
        self._offered: Hashed | None = None
        self.turn = threading.Lock()  # held by whoever has the classroom's store open

    def offer(self, classroom: Store) -> None:
        pin, its_own = self._tables_pin(), classroom.load(PIN, Hashed)
        shared = classroom.load(SHARED, Hashed)
        if pin and its_own in (None, shared, pin):
            for name, stored in ((PIN, its_own), (SHARED, shared)):
                if stored != pin:
                    classroom.save(name, pin)
        self._offered = pin

    def catch_up(self) -> None:
        """The service may be running: it looks at its store for every request."""
        with self.turn:
            if self._tables_pin() != self._offered and self._file.exists():
                # A disk that fails now is tried again.
                with (
                    suppress(BadInput, sqlite3.Error),
                    closing(Store(self._file, GAMES)) as classroom,
                ):
                    self.offer(classroom)

    def follow(self, stop: threading.Event) -> None:
        """Needs a thread of its own."""
        with suppress(Closed):
            while not stop.wait(LOOK_SECONDS):
                self.catch_up()
