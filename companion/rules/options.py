"""What is agreed before a game starts."""

from typing import Literal

from msgspec import Struct

from companion.games.crossing.forest import Side
from companion.rules.pieces import Seat

PLAYERS = range(1, 7)
SPACES = range(5, 10)


class DuelOptions(Struct, frozen=True, tag_field="game", tag="duel"):
    starter: Seat = "a"
    wolf: Literal["forest", "collected"] = "forest"


class Edges(Struct, frozen=True):
    """The side of the forest that each card points to."""

    lake: Side = "north"
    poppy: Side = "west"
    meadow: Side = "east"

    def by_kind(self) -> dict[str, Side]:
        return {"lake": self.lake, "poppy": self.poppy, "meadow": self.meadow}


class CrossingOptions(Struct, frozen=True, tag_field="game", tag="crossing"):
    forest: tuple[str, ...]
    edges: Edges = Edges()
    players: int = 2
    spaces: int = 7
    joker: Literal["must", "may"] = "must"


Options = DuelOptions | CrossingOptions
