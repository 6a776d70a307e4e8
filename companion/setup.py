"""How far a table's first start has come."""

from dataclasses import dataclass

from msgspec import Struct

from companion.games import GAMES
from companion.store.store import Store
from companion.table.table import Table

STEPS = ("language", "pin", "boxes", "lights", "pieces", *GAMES.setup_steps)


class Progress(Struct, frozen=True):
    passed: tuple[str, ...] = ()  # answered or skipped
    closed: bool = False  # finished or left, so that it no longer offers itself

    def __post_init__(self) -> None:
        if unknown := [step for step in self.passed if step not in STEPS]:
            raise ValueError(f"there is no step {unknown[0]!r}")


@dataclass(frozen=True)
class Readiness:
    """What the family's boxes need before they can be played."""

    missing_stickers: dict[str, int]  # by box
    missing_steps: list[str]  # those that only one game has

    @classmethod
    def of(cls, table: Table, store: Store) -> "Readiness":
        enrolled, boxes = store.stickers().keys(), table.view.settings.boxes
        missing = {box: len(GAMES[box].pieces - enrolled) for box in boxes}
        steps = (GAMES[box].controls.missing_step(table.preferences) for box in boxes)
        return cls(missing, list(filter(None, steps)))

    @property
    def open_steps(self) -> list[str]:
        return ["pieces"] * any(self.missing_stickers.values()) + self.missing_steps


def load_progress(store: Store, table_id: str) -> Progress:
    return store.load(f"setup/{table_id}", Progress) or Progress()


def pass_step(store: Store, table_id: str, step: str) -> None:
    before = load_progress(store, table_id)
    passed = tuple(known for known in STEPS if known in (*before.passed, step))
    store.save(f"setup/{table_id}", Progress(passed, before.closed))


def close_setup(store: Store, table_id: str) -> None:
    before = load_progress(store, table_id)
    if not before.closed:
        store.save(f"setup/{table_id}", Progress(before.passed, closed=True))


def step_to_resume(table: Table, store: Store) -> str | None:
    """What the first page reminds a family of. One that left before any sticker plays by hand."""
    progress = load_progress(store, table.id)
    if progress.closed and not store.stickers():
        return None
    steps = Readiness.of(table, store).open_steps
    return next((step for step in steps if step not in progress.passed), None)


def never_set_up(store: Store, table_id: str) -> bool:
    return not load_progress(store, table_id).closed and not store.stickers()
