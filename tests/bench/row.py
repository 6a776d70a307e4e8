"""One line of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: str
    stock: str  # empty where there is no baseline
    target: str
    met: bool

    def __str__(self):
        return markdown(*self[:-1], "met" if self.met else "MISSED")


def markdown(*cells):
    return f"| {' | '.join(cell or '–' for cell in cells)} |"
