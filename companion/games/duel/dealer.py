"""The Duel's forest: which tree stands where, and what each seat sees of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct

from companion.base.shuffle import lot, shuffled
from companion.games.duel.rules import Duel
from companion.rules.pieces import TREE_COUNTS, TREES, Seat, kind_of, marked_seat, other

COLUMNS, ROWS = 6, 5
# In cells of that grid: every other row is shifted, and each tree strays from its cell's middle.
STAGGER, STRAY_ACROSS, STRAY_DOWN = 0.4, 0.14, 0.3


class SeenTree(Struct, frozen=True):
    place: int
    x: float  # 0 to 1, from the seat's left
    y: float  # 0 to 1, towards the seat
    picture: str | None  # a kind; None for a back, and for an empty tree
    held_by: Seat | None


@dataclass(frozen=True)
class Planting:
    duel: Duel
    trees: tuple[str, ...]  # by place

    @classmethod
    def deal(cls, seed: str, duel: Duel, chosen: Mapping[int, str] | None = None) -> "Planting":
        """`chosen` has the trees that the players planted themselves, by place."""
        chosen = chosen or {}
        others = [tree for tree in TREES if tree not in chosen.values()]
        dealt = iter(shuffled(others, f"{seed} round {duel.round}"))
        return cls(duel, tuple(chosen.get(place) or next(dealt) for place in range(len(TREES))))

    def seen_by(self, seat: Seat) -> tuple[SeenTree, ...]:
        facing = {**_sets(self.duel), **self.duel.facing}
        seen = []
        for place, tree in enumerate(self.trees):
            held_by, kind = self.duel.held.get(tree), kind_of(tree)
            shows = held_by or (facing[tree] == seat and kind != "empty")
            x, y = spot(place, self.duel.round, seat)
            seen.append(SeenTree(place, x, y, kind if shows else None, held_by))
        return tuple(seen)

    def fools_the_referee(self, place: int) -> bool:
        """Whether playing this tree is against the rules in a way that only the players can see.

        After `begin`, the referee takes the mover's word for which way a tree faces. The answer
        depends on nothing that is hidden from the mover.
        """
        duel = self.duel
        shows = self.seen_by(duel.mover)[place].picture is not None
        if duel.phase == "give":
            return not shows and len(duel.sets) < len(TREES)
        return shows and self.trees[place] not in duel.sets


def next_to_plant(seed: str, duel: Duel) -> str:
    """The tree in the mover's hand. Its order is shuffled, since everybody sees where it goes."""
    own = [tree for tree in TREES if marked_seat(tree) == duel.mover and tree not in duel.sets]
    return shuffled(own, f"{seed} hand {duel.round}")[0]


def _sets(duel: Duel) -> dict[str, Seat]:
    """Whose each tree is: as its mark says, unless the record says otherwise or leaves no room."""
    sets = dict(duel.sets)
    for tree in TREES:
        if tree not in sets:
            seat, kind = marked_seat(tree), kind_of(tree)
            taken = sum(kind_of(known) == kind and sets[known] == seat for known in sets)
            sets[tree] = seat if taken < TREE_COUNTS[kind] // 2 else other(seat)
    return sets


@lru_cache(maxsize=1024)  # every table of a class asks for the same ones, at each move
def spot(place: int, round_number: int, seat: Seat) -> tuple[float, float]:
    """Takes no seed, so where a tree stands cannot tell which it is."""
    row, column = divmod(place, COLUMNS)
    across = column + STAGGER * (row % 2) + STRAY_ACROSS * lot(f"{round_number}", f"x {place}")
    down = row + STRAY_DOWN * lot(f"{round_number}", f"y {place}")
    x, y = across / (COLUMNS - 1 + STAGGER + STRAY_ACROSS), down / (ROWS - 1 + STRAY_DOWN)
    return (round(x, 3), round(y, 3)) if seat == "a" else (round(1 - x, 3), round(1 - y, 3))
