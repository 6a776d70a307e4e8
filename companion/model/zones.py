"""Which lights a build has."""

from dataclasses import asdict, dataclass

from companion.base.errors import BadInput

Colour = tuple[int, int, int]
Leds = list[Colour]
Frame = dict[str, Leds]  # always has the keys forest, sunset, stump and slots


@dataclass(frozen=True)
class Zones:
    """How many LEDs each zone has; 0 where it was not built."""

    forest: int = 64  # row by row from the north-west corner
    forest_columns: int = 8
    sunset: int = 24  # from the horizon up, and from seat a to seat b
    stump: int = 16  # clockwise from the lake picture
    slots: int = 0  # one a space, from the left

    def __post_init__(self) -> None:
        for name, count in asdict(self).items():
            if count < 0:
                raise BadInput(f"lights: {name} must be 0 or more, not {count}")
        if self.forest and not self.forest_columns:
            raise BadInput("lights: a forest needs at least one column")

    @property
    def grid(self) -> tuple[int, int]:
        """The forest's columns and whole rows."""
        columns = min(self.forest_columns, self.forest)
        return (columns, self.forest // columns) if columns else (0, 0)

    def dark(self) -> Frame:
        names = ("forest", "sunset", "stump", "slots")
        return {name: [(0, 0, 0)] * getattr(self, name) for name in names}
