"""An SQLite file that outlasts a failing disk and its own damage. See docs/reference/files.md."""

import logging
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from companion.base.errors import BadInput
from companion.store import files
from companion.store.good_copy import GoodCopy
from companion.store.schema import columns_of, migrate, require_ours

RETRY_SECONDS = 10

Value = TypeVar("Value")
Work = Callable[[sqlite3.Connection], Value]

log = logging.getLogger("woodlight")


class Closed(Exception):
    """Woodlight is stopping."""


class Database:
    """Not for several threads at once."""

    def __init__(
        self,
        path: Path | str,
        kind: int,
        migrations: Sequence[str],
        mend: bool,
        prepare: Callable[[sqlite3.Connection, int], None] = lambda _db, _losses: None,
    ) -> None:
        """Only the process that has claimed the folder may `mend`. For others, trouble raises.

        `prepare` gets the contents of each new file, and the number of files lost before it.
        """
        self.mends = mend
        self.copy = GoodCopy(Path(path))
        self.unsaved: str | None = None  # why the contents are in memory only
        self.loss: files.Loss | None = None
        self.went_back = False  # to older contents, until the user of this has caught up
        self.put_back: Work[None] = lambda _db: None  # adds to older contents what memory has
        self.due: float | None = None  # when to call `tick`
        self._path, self._layout, self._prepare = Path(path), (kind, migrations), prepare
        self._is_spoilt = False  # the file must be set aside before anything takes its place
        self._is_closed = self._is_secured = False
        self._identity: tuple[int, ...] = ()
        try:
            if mend:
                self._open_or_mend()
            elif self.copy.path.exists() and not files.has_contents(self._path):
                # A new file in its place would hide the loss, and then replace the copy.
                raise BadInput("it is empty or missing; start Woodlight, which mends it")
            else:
                self._open()
        except (sqlite3.Error, BadInput) as error:
            raise BadInput(f"{path}: {error}") from error
        self.went_back = False
        if mend:
            noted = files.take_loss_note(self._path)
            self.loss = self.loss or noted

    def run(self, work: Work[Value], disk_only: bool = False) -> Value:
        """One transaction, durable unless `unsaved`. After trouble, `work` runs a second time."""
        if self._is_closed:
            raise Closed
        while True:
            try:
                if self.copy.found_damage:
                    raise files.Damaged("its copy failed the check")
                if disk_only and self.unsaved:
                    raise sqlite3.OperationalError(self.unsaved)
                with self.connection:
                    return work(self.connection)
            except sqlite3.Error as error:
                if self.mends and files.is_disk_trouble(error) and not (self.unsaved or disk_only):
                    self._leave_disk(error)
                elif self.mends and files.is_damage(error) and not self.went_back:
                    self._start_over(error)
                else:
                    raise

    def write(self, work: Work[Value]) -> Value:
        """A change that the next good copy should have."""
        self._replace_if_gone()
        result = self.run(work)
        self.copy.note_change()
        self._is_secured = False
        return result

    def replace_contents(self, work: Work[None]) -> None:
        """Raises if the disk cannot take them, since they might never fit."""
        self._replace_if_gone()
        self.run(work, disk_only=True)
        self.loss, self.went_back, self._is_secured = None, False, False
        self.copy.note_change(urgent=True)

    def check(self) -> None:
        """Looks for damage everywhere. Do so before a `scrub`, which gives the good copy up."""
        self.run(files.check_whole)

    def scrub(self) -> None:
        """Deleted rows linger in the copy, in free pages and in the log, until written afresh."""
        if self.mends:
            self.copy.discard()
        self.run(lambda db: db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);"))
        self.copy.note_change(urgent=True)

    def plan(self, now: float) -> None:
        """Sets `due`. Call it after each use."""
        if self.mends and self.due is None:
            if self.unsaved:
                self.due = now + RETRY_SECONDS
            elif self.copy.is_wanted(now):
                self.due = now

    def tick(self, now: float) -> None:
        if self._is_closed:
            return
        self.due = None
        if self.unsaved:
            self._try_to_save()
        else:
            self.copy.renew(now, self.run(files.size_of))

    def secure(self) -> None:
        """Before a stop: renews the good copy, and so finds damage while memory can mend it."""
        if self._is_closed or self._is_secured or not self.mends:
            return
        known_loss = self.loss
        self.copy.wait()
        self._replace_if_gone()
        if self.unsaved:
            self._try_to_save()
        if not self.unsaved:
            self.copy.write()
        self._is_secured = not self.copy.found_damage
        if self.copy.found_damage:
            self._start_over(files.Damaged("its copy failed the check"))
        if self.loss != known_loss:
            self.pass_on_loss()

    def pass_on_loss(self) -> None:
        """To whoever opens the file next, and would find nothing wrong with it."""
        if self.loss:
            files.leave_loss_note(self._path, self.loss)

    def close(self) -> None:
        if self._is_closed:
            return
        self.secure()
        self.secure()  # does nothing, unless the first had to make a new file
        self._is_closed = True
        if self.unsaved:
            log.warning("%s: the latest changes were never saved: %s", self._path, self.unsaved)
        self.connection.close()

    def _open(self) -> None:
        if files.log_of(self._path).exists():
            # Closing a connection that can write would fold the log into a file that we refuse.
            with closing(files.connect(self._path, "mode=ro")) as db:
                require_ours(db, *self._layout)
        self.connection = files.connect(self._path)
        try:
            migrate(self.connection, *self._layout)
            files.size_of(self.connection)  # the first read makes the log, which is watched too
        except BaseException:
            self.connection.close()
            raise
        self._identity = files.identity_of(self._path)

    def _open_or_mend(self) -> None:
        self.connection = files.connect(":memory:")
        migrate(self.connection, *self._layout)
        expected = columns_of(self.connection)
        if not self._path.exists():
            self._start_over(files.Damaged("it is missing") if self.copy.path.exists() else None)
            return
        if not os.access(self._path, os.R_OK, effective_ids=True):
            raise BadInput("this user may not read it")
        try:
            if not files.has_contents(self._path):
                raise files.Damaged("it is empty")
            self._open()
            if not columns_of(self.connection) >= expected:
                raise files.Damaged("its tables are not as we left them")
        except (sqlite3.Error, UnicodeError) as error:
            if files.is_busy(error):
                raise
            self.connection.close()
            (self._leave_disk if files.is_disk_trouble(error) else self._start_over)(error)

    def _leave_disk(self, cause: Exception) -> None:
        self.copy.wait()
        try:
            try:
                with closing(self.connection):
                    memory = files.in_memory(self.connection)
            except sqlite3.Error:
                with closing(files.peek(self._path)) as db:
                    memory = files.in_memory(db)
            migrate(memory, *self._layout)
        except (sqlite3.Error, UnicodeError) as error:
            self._start_over(error)
        else:
            self.connection, self.unsaved, self.due = memory, str(cause), None

    def _replace_if_gone(self) -> None:
        """SQLite would go on writing to a deleted file. It can still read all of it, though."""
        if not self.mends or self.unsaved or files.identity_of(self._path) == self._identity:
            return
        self.copy.wait()
        self._start_over(files.Damaged("it is gone"), files.checked_copy(self.connection))

    def _start_over(
        self, damage: Exception | None, contents: sqlite3.Connection | None = None
    ) -> None:
        """From these contents, or else from the last good copy, or else from nothing."""
        copy = contents or self.copy.read()
        memory = copy or files.connect(":memory:")
        migrate(memory, *self._layout)
        with memory:
            self._prepare(memory, files.times_set_aside(self._path) + bool(damage))
        with suppress(sqlite3.IntegrityError), memory:  # the damage may have reached memory too
            self.put_back(memory)
        if damage:
            log.warning("%s is damaged: %s", self._path, damage)
            self.loss = "restored" if copy else "lost"
        self.copy.found_damage, self.went_back, self._is_spoilt = False, True, True
        # Once its file has moved, closing the old connection no longer writes to it.
        with closing(self.connection):
            self.connection = memory
            with suppress(OSError):
                self._clear_the_way()
        self._try_to_save()

    def _clear_the_way(self) -> None:
        if self._is_spoilt:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            files.set_aside(self._path)
            self._is_spoilt = False

    def _try_to_save(self) -> None:
        memory = self.connection
        try:
            self._is_spoilt |= not self._path.exists()  # its log must not meet another file
            self._clear_the_way()
            if self._path.exists():
                files.require_room(self._path, files.size_of(memory))
                self._open()
                memory.backup(self.connection)
                self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            else:
                files.write_whole(memory, self._path)
                self._open()
        except (sqlite3.Error, OSError, BadInput) as error:
            if self.connection is not memory:
                self.connection.close()
            self.connection = memory
            self._is_spoilt |= files.is_damage(error)
            self.unsaved = self.unsaved or getattr(error, "strerror", None) or str(error)
        else:
            memory.close()
            if self.unsaved or self.loss:
                self.copy.note_change(urgent=True)
            self.unsaved = None
