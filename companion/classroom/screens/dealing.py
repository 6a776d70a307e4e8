"""Stands between the pieces, which have names, and the tablet, which knows places and spaces."""

from msgspec import Struct

from companion.classroom.screens.scene import Glade, Hand
from companion.games.crossing.dealer import Spread
from companion.games.crossing.rules import Crossing
from companion.games.duel.dealer import Planting, next_to_plant, spot
from companion.games.duel.rules import Duel
from companion.rules.pieces import SEATS, TREES, kind_of

PLACES = range(len(TREES))


class Beds(Struct, frozen=True):
    """Where the children planted trees themselves, since a move names only the tree."""

    game: str = ""
    rounds: dict[int, dict[int, str]] = {}  # trees by place


class Trees:
    def __init__(self, shuffle: str, duel: Duel, beds: Beds) -> None:
        self._shuffle = shuffle
        self._duel = duel
        self._beds = beds
        # A tree whose planting was taken back is in no set.
        noted = beds.rounds.get(duel.round, {})
        self._chosen = {place: tree for place, tree in noted.items() if tree in duel.sets}
        self._planting = Planting.deal(shuffle, duel, self._chosen)

    def glade(self, latest_move: str) -> Glade:
        duel, trees = self._duel, self._planting.trees
        named = [place for place in PLACES if trees[place] in latest_move.split()]
        return Glade(
            spots=tuple(spot(place, duel.round, "a") for place in PLACES),
            standing=self._standing,
            held={s: tuple(p for p in PLACES if duel.held.get(trees[p]) == s) for s in SEATS},
            # The move that won the round before was made in another forest.
            latest=named[0] if named and duel.sets else None,
        )

    def hand(self) -> Hand:
        duel, trees, standing = self._duel, self._planting.trees, self._standing
        seen = self._planting.seen_by(duel.mover)
        pictures = {place: kind for place in standing if (kind := seen[place].picture)}
        if duel.phase == "plant":
            free = tuple(place for place in PLACES if place not in standing)
            return Hand(free, pictures, kind_of(next_to_plant(self._shuffle, duel)))
        if duel.phase == "turn":
            choices = [place for place in standing if place not in pictures]
        elif duel.options.wolf == "collected":
            choices = [place for place in PLACES if duel.held.get(trees[place]) == duel.mover]
        else:
            choices = [place for place, kind in pictures.items() if kind == "basket"]
        return Hand(tuple(choices), pictures)

    def move_at(self, place: int) -> str:
        if self._duel.phase == "plant":
            return f"plant {next_to_plant(self._shuffle, self._duel)}"
        return f"{self._duel.phase} {self._planting.trees[place]}"

    def beds_after(self, place: int | None) -> Beds:
        """Once the tree in hand is planted there, or with None, once the rest are dealt."""
        planted = {} if place is None else {place: next_to_plant(self._shuffle, self._duel)}
        this_round = {self._duel.round: self._chosen | planted}
        return Beds(self._beds.game, self._beds.rounds | this_round)

    @property
    def _standing(self) -> tuple[int, ...]:
        if self._duel.phase == "plant":
            return tuple(sorted(self._chosen))
        return tuple(p for p in PLACES if self._planting.trees[p] not in self._duel.held)


class Cards:
    """While it is time to draw."""

    def __init__(self, shuffle: str, crossing: Crossing) -> None:
        self._crossing = crossing
        self._top = Spread.deal(shuffle, crossing, laid_blind={}).top or ""

    def hand(self) -> Hand:
        spaces = range(1, self._crossing.options.spaces + 1)
        free = tuple(space for space in spaces if space not in self._crossing.face_down)
        return Hand(free, holding=kind_of(self._top))

    def move_at(self, space: int) -> str:
        return f"place {self._top} {space}"
