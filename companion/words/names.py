"""What things are called."""

from companion.rules.events import Rank
from companion.rules.options import CrossingOptions, Options
from companion.rules.pieces import Seat

SEATS: dict[Seat | None, str] = {"a": "Fox", "b": "Hedgehog"}

RANKS: dict[Rank | None, str] = {
    "calm": "Calm Squirrel",
    "prudent": "Prudent Squirrel",
    "agile": "Agile Squirrel",
    "expert": "Hazelnut Expert",
}

_TOWARDS_EDGE = {
    "lake": "towards the lake",
    "poppy": "towards the poppies",
    "meadow": "towards the meadow",
}
_AWAY_FROM_EDGE = {
    "lake": "away from the lake",
    "poppy": "away from the poppies",
    "meadow": "away from the meadow",
}
_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


def direction(side: str | None, options: Options | None) -> str:
    """Children steer by the pictures at the forest's edges, not by the compass."""
    if side is None or not isinstance(options, CrossingOptions):
        return ""
    edge_at: dict[str, str] = {side: kind for kind, side in options.edges.by_kind().items()}
    if side in edge_at:
        return _TOWARDS_EDGE[edge_at[side]]
    return _AWAY_FROM_EDGE[edge_at[_OPPOSITE[side]]]
