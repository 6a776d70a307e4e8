"""Holds a table's public view, and gives each new one a version that was never used before."""

from msgspec.structs import replace

from companion.model.view import Prompt, View
from companion.store.store import Store

VERSIONS_AT_ONCE = 1_000_000


class Herald:
    def __init__(self, table_id: str, store: Store) -> None:
        self._id = table_id
        self._store = store
        self._versions = range(0)
        self.view = View(version=0, prompt=Prompt("idle"))

    @property
    def next_version(self) -> int:
        return self._versions[0]

    def reserve_versions(self) -> None:
        """Before the first view, and whenever the store's contents have been exchanged."""
        self._versions = self._store.reserve_versions(self._id, VERSIONS_AT_ONCE)

    def publish(self, view: View, anew: bool) -> None:
        """A view that looks like the last keeps its version, unless `anew`."""
        if anew or view != self.view:
            self.view = replace(view, version=self.next_version)
            self._versions = self._versions[1:]
            if not self._versions:
                self.reserve_versions()
