"""What the players did in a Crossing that no reader saw, kept so that it outlasts a restart."""

from msgspec import Struct

from companion.games.crossing.rules import Crossing
from companion.model.history import History
from companion.store.store import DEVICE_ONLY
from companion.table.tables import Tables

DOCUMENT = f"{DEVICE_ONLY}virtual-cards"
TURNS_KEPT = 50  # an undo may lead back into an earlier turn, and the shelf into an earlier game


class Unrecorded(Struct, frozen=True):
    """Of one turn."""

    drawn: str | None = None
    laid_blind: dict[int, str] = {}


class _Saved(Struct, frozen=True):
    turns: dict[str, Unrecorded] = {}  # the latest last


def load_turn(tables: Tables, key: str) -> Unrecorded:
    with tables.store() as store:
        return (store.load(DOCUMENT, _Saved) or _Saved()).turns.get(key, Unrecorded())


def save_turn(tables: Tables, key: str, turn: Unrecorded) -> None:
    with tables.store() as store:
        turns = (store.load(DOCUMENT, _Saved) or _Saved()).turns
        others = [(other, kept) for other, kept in turns.items() if other != key]
        store.save(DOCUMENT, _Saved(dict([*others, (key, turn)][-TURNS_KEPT:])))


def turn_key(game_id: str, game: History) -> str:
    """Names the present turn by the cards that were used before it."""
    for step in game.backwards():
        crossing = step.position
        if isinstance(crossing, Crossing) and crossing.phase == "plan" and not crossing.face_down:
            return " ".join([game_id, *sorted(crossing.used)])
    return game_id
