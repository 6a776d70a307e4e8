"""The jobs that touch the whole store: backing up, restoring and erasing. One runs at a time."""

import secrets
import sqlite3
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import copy_context
from datetime import UTC
from pathlib import Path

from companion.backup.staging import Staged, cannot_store
from companion.backup.writing import make_backup
from companion.base.child_call import Busy, ChildCall
from companion.base.clock import wall_clock
from companion.base.errors import BadInput
from companion.base.language import _
from companion.table.tables import Tables

LONGEST_CHECK_SECONDS = 3600


class Upload:
    """A backup that is being checked. A large one takes longer than a browser waits."""

    def __init__(self, data: bytes, path: Path, table_ids: Sequence[str]) -> None:
        self.id = secrets.token_hex(8)
        self._outcome: Future[Staged] = Future()
        in_our_language = copy_context().run
        job = (self._check, data, path, table_ids)
        threading.Thread(target=in_our_language, args=job, daemon=True).start()

    def staged(self, patience: float = 0) -> Staged | None:
        """None while it is being checked. Raises whatever the check raised."""
        return self._outcome.result() if wait([self._outcome], patience).done else None

    @property
    def is_being_checked(self) -> bool:
        return not self._outcome.done()

    def _check(self, *arguments: object) -> None:
        stage = ChildCall("companion.backup.staging:stage", LONGEST_CHECK_SECONDS)
        try:
            self._outcome.set_result(stage(*arguments))
        except Exception as error:
            self._outcome.set_exception(error)


GAMES_AT_ONCE = 50


class Archive:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._one_job = threading.RLock()
        self._upload: Upload | None = None
        with tables.store() as store:
            self._incoming = store.incoming
        with suppress(OSError):  # a card that has turned read-only must not stop the start
            self.discard()

    def back_up(self) -> bytes:
        with self._one_job:
            return make_backup(self._tables.store, wall_clock.now().astimezone(UTC))

    def receive(self, data: bytes) -> Upload:
        """Starts to check a file. Nothing changes until `restore`."""
        with self._one_job:
            self.discard()
            self._upload = Upload(data, self._incoming, self._tables.table_ids)
            return self._upload

    def upload(self, upload_id: str) -> Upload:
        upload = self._upload
        if upload is None or upload.id != upload_id:
            raise BadInput(_("That backup is not waiting here any more. Choose the file again."))
        return upload

    def discard(self) -> None:
        with self._one_job:
            if self._upload and self._upload.is_being_checked:
                raise Busy
            self._upload = None
            self._incoming.unlink(missing_ok=True)

    def restore(self, upload_id: str) -> None:
        with self._one_job:
            if self.upload(upload_id).staged() is None:
                raise Busy
            with self._tables.store() as store:
                try:
                    store.take_incoming()
                except sqlite3.OperationalError as error:
                    raise cannot_store(error) from error
                self._tables.reload()
            self.discard()

    def erase_history(self, table_id: str) -> None:
        """A game that is being played stays."""
        with self._one_job:
            self.discard()
            while not self._erase_some(table_id):
                pass

    def _erase_some(self, table_id: str) -> bool:
        """Few enough that a move need not wait long. Says whether that was the end."""
        with self._tables.table(table_id) as table, self._tables.store() as store:
            if store.erase_games(table_id, keep_latest=True, limit=GAMES_AT_ONCE):
                return False
            store.file.check()
            if store.file.went_back:  # to a copy that still has the games
                return False
            if table.session.history is None or table.session.history.over:
                store.erase_games(table_id, keep_latest=False, limit=1)
                table.reload()
            store.scrub()
            return True
