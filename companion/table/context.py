"""What the pages of a family's table work with."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from companion.model.view import View
from companion.store.store import Store
from companion.table.table import Table
from companion.table.tables import Tables


@dataclass(frozen=True)
class TableContext:
    tables: Tables
    table_id: str
    emulated: bool = False  # under `demo`

    @property
    def view(self) -> View:
        return self.tables.view(self.table_id)

    def table(self) -> AbstractContextManager[Table]:
        """Play waits while this or `store` is held, so keep it short."""
        return self.tables.table(self.table_id)

    def store(self) -> AbstractContextManager[Store]:
        return self.tables.store()
