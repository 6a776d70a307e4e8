"""Places on a sheet, in millimetres from its top left."""

from math import cos, sin, tau
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, middle: Point, width: float, height: float) -> "Box":
        return cls(middle[0] - width / 2, middle[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box.around(self.middle, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """Equal parts, row by row."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def on_circle(radius: float, turns: float, middle: Point = (0, 0)) -> Point:
    """Clockwise from the top, as on the stump's lid."""
    return middle[0] + radius * sin(tau * turns), middle[1] - radius * cos(tau * turns)
