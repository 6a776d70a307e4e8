"""The 70 pieces in the two boxes. A piece's name is its kind and a number: `wolf-2`."""

from typing import Literal

Seat = Literal["a", "b"]
SEATS: tuple[Seat, Seat] = ("a", "b")

TREE_COUNTS = {"basket": 6, "hunter": 4, "wolf": 2, "empty": 8, "signpost": 10}
CARD_COUNTS = {"lake": 13, "poppy": 10, "meadow": 10, "joker": 4, "jump": 3}


def _named(counts: dict[str, int]) -> tuple[str, ...]:
    return tuple(f"{kind}-{n}" for kind, count in counts.items() for n in range(1, count + 1))


TREES = _named(TREE_COUNTS)
CARDS = _named(CARD_COUNTS)
PIECES = TREES + CARDS


def kind_of(piece: str) -> str:
    return piece.partition("-")[0]


def other(seat: Seat) -> Seat:
    return "b" if seat == "a" else "a"


def marked_seat(tree: str) -> Seat:
    """Whose tree this is in a box with marked sets."""
    kind, _, number = tree.partition("-")
    return "a" if int(number) <= TREE_COUNTS[kind] // 2 else "b"
