"""Chance that is the same on every machine and every Python, and that gives no seed away."""

import hmac
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=2**13)  # each move deals afresh; this holds the pieces of 200 tables
def lot(seed: str, label: str) -> float:
    """A number from 0 up to 1."""
    return int.from_bytes(hmac.digest(seed.encode(), label.encode(), "sha256")[:6]) / 2**48


def shuffled(pieces: Iterable[str], seed: str) -> tuple[str, ...]:
    """Each piece draws its own lot, so taking some out leaves the others in their order."""
    return tuple(sorted(pieces, key=lambda piece: lot(seed, piece)))
