"""Where the pictures stand on the stump's lid, in turns of the circle.

0 is the top, where the ring's first LED lies, and turns run clockwise. Lake, meadow and poppy
stand as they do around the built-in forest, and the two seats face each other.
"""

from companion.games.crossing.forest import Side
from companion.rules.options import Edges

FOURTH_SIDE = "jump"  # no edge card points there, so it bears the only card that goes there

PLACES: dict[str, float] = {
    "lake": 0 / 8,
    "b": 1 / 8,
    "meadow": 2 / 8,
    FOURTH_SIDE: 4 / 8,
    "a": 5 / 8,
    "poppy": 6 / 8,
}


def picture_of(side: Side, edges: Edges) -> str:
    """The picture that stands for a side of the forest."""
    return next((kind for kind, edge in edges.by_kind().items() if edge == side), FOURTH_SIDE)
