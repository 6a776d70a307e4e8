"""A backup that is being checked. A large one takes longer than a browser waits for a reply."""

import secrets
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextvars import copy_context
from pathlib import Path

from companion.backup.staging import Staged
from companion.base.child_call import ChildCall

LONGEST_CHECK_SECONDS = 3600


class Upload:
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
