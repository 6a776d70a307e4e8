"""Where the pictures stand on the stump's lid, in turns of the circle.

0 is the top, where the ring's first LED lies, and turns run clockwise. Lake, meadow and poppy
stand as they do around the built-in forest, and the two seats face each other.
"""

FOURTH_SIDE = "jump"  # no edge card points there, so it bears the only card that goes there

PLACES: dict[str, float] = {
    "lake": 0 / 8,
    "b": 1 / 8,
    "meadow": 2 / 8,
    FOURTH_SIDE: 4 / 8,
    "a": 5 / 8,
    "poppy": 6 / 8,
}
