"""What a table remembers between games: its settings, and the options of each game."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.model.history import GameOptions
from companion.model.record import check_options
from companion.model.settings import Settings

Document = TypeVar("Document")
Options = TypeVar("Options", bound=GameOptions)


class Documents(Protocol):
    """The store, as far as it is needed here. Device imports this module, and has no SQLite."""

    def load(
        self, name: str, shape: type[Document], check: Callable[[Document], object] = ...
    ) -> Document | None: ...
    def save(self, name: str, document: Struct) -> None: ...
    def forget(self, name: str) -> None: ...


class Preferences:
    def __init__(self, table_id: str, store: Documents) -> None:
        self.table_id = table_id
        self.store = store
        self.reload()

    def reload(self) -> None:
        self.settings = self.store.load(f"settings/{self.table_id}", Settings) or Settings()

    def configure(self, **changes: object) -> None:
        settings = replace(self.settings, **changes)
        self.store.save(f"settings/{self.table_id}", settings)
        self.settings = settings

    def last(self, shape: type[Options]) -> Options | None:
        name = f"{shape.__struct_config__.tag!s}/{self.table_id}"
        return self.store.load(name, shape, check_options)

    def keep(self, options: GameOptions) -> None:
        self.store.save(f"{options.game}/{self.table_id}", options)
