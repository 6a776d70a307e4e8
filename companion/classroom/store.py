"""The service's second file: its PIN, its tables' keys, and the screen tables' games."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from companion.store.games import as_json
from companion.store.store import DEVICE_ONLY, Document, Store

_LOSS = f"{DEVICE_ONLY}loss"


class _Loss(Struct):
    loss: Literal["restored", "lost"]


class ServiceStore(Store):
    """Damage in a lesson must shut out neither the teacher nor a table, so it remembers them."""

    def __init__(self, path: Path | str) -> None:
        super().__init__(path, mend=True)
        self._held: dict[str, Struct | None] = {}
        self.file.put_back = self._put_back
        if found_earlier := self.load(_LOSS, _Loss):
            self.file.loss = self.file.loss or found_earlier.loss
            self.forget(_LOSS)

    def pass_on_warning(self) -> None:
        """To whoever opens the file next, and would find nothing wrong with it."""
        if self.file.loss:
            self.save(_LOSS, _Loss(self.file.loss))

    def load(
        self,
        name: str,
        shape: type[Document],
        check: Callable[[Document], object] = lambda _document: None,
    ) -> Document | None:
        document = super().load(name, shape, check)
        self._hold(name, document if isinstance(document, Struct) else None)
        return document

    def save(self, name: str, document: Struct) -> None:
        super().save(name, document)
        self._hold(name, document)

    def forget(self, name: str) -> None:
        super().forget(name)
        self._hold(name, None)

    def _hold(self, name: str, document: Struct | None) -> None:
        if name.startswith(DEVICE_ONLY):
            self._held[name] = document

    def _put_back(self, db: sqlite3.Connection) -> None:
        for name, document in self._held.items():
            db.execute("DELETE FROM documents WHERE name = ?", (name,))
            if document is not None:
                db.execute("INSERT INTO documents VALUES (?, ?)", (name, as_json(document)))
