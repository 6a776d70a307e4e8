"""Seats, and the names of pieces. A piece's name is its kind and a number: `wolf-2`."""

from collections.abc import Mapping
from typing import Literal

Seat = Literal["a", "b"]
SEATS: tuple[Seat, Seat] = ("a", "b")


def numbered(counts: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(f"{kind}-{n}" for kind, count in counts.items() for n in range(1, count + 1))


def kind_of(piece: str) -> str:
    return piece.partition("-")[0]


def other(seat: Seat) -> Seat:
    return "b" if seat == "a" else "a"
