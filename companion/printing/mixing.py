"""The order in which hidden pieces are printed."""

from collections.abc import Sequence

from companion.model.pieces import kind_of


def mixed(pieces: Sequence[str]) -> list[str]:
    """Spreads each kind evenly, so that one sheet's tint or slip cannot mark a kind."""

    def share(piece: str) -> float:
        alike = [other for other in pieces if kind_of(other) == kind_of(piece)]
        return (alike.index(piece) + 0.5) / len(alike)

    return sorted(pieces, key=share)
