"""Where each LED of each zone sits on the one chain."""

from companion.show.zones import Frame, Leds, Zones
from firmware.wiring.parts import ZONES, ForestWiring, LightWiring, Wiring, Zone


class Chain:
    def __init__(self, wiring: Wiring) -> None:
        lights, counts = wiring.lights, wiring.led_counts
        self.zones = Zones(
            forest=counts["forest"],
            forest_columns=lights.forest.columns,
            sunset=counts["sunset"],
            stump=counts["stump"],
            slots=counts["slots"],
        )
        self._leds: list[tuple[Zone, int]] = [
            (zone, index)
            for zone in lights.chain
            if counts[zone]
            for index in _as_wired(zone, counts[zone], lights)
        ]

    def __len__(self) -> int:
        return len(self._leds)

    def thread(self, frame: Frame) -> Leds:
        """The frame's colours from the Pi outward."""
        return [frame[zone][index] for zone, index in self._leds]

    def unthread(self, colours: Leds) -> Frame:
        frame: Frame = {zone: [] for zone in ZONES}
        for (zone, _), colour in sorted(zip(self._leds, colours, strict=True)):
            frame[zone].append(colour)
        return frame


def _as_wired(zone: Zone, count: int, lights: LightWiring) -> list[int]:
    """For each LED along the wire, its index in the show's zone."""
    if zone == "forest":
        return _matrix(lights.forest)
    if zone == "stump":
        turn = 1 if lights.stump.clockwise else -1
        return [(led - lights.stump.lake_led) * turn % count for led in range(1, count + 1)]
    backwards = lights.sunset.reversed if zone == "sunset" else lights.slots.reversed
    return list(range(count))[:: -1 if backwards else 1]


def _matrix(forest: ForestWiring) -> list[int]:
    rows = range(forest.rows)[:: 1 if forest.first_corner.startswith("north") else -1]
    columns = range(forest.columns)[:: 1 if forest.first_corner.endswith("west") else -1]
    lines = [[row * forest.columns + column for column in columns] for row in rows]
    if forest.along == "columns":
        lines = [list(line) for line in zip(*lines, strict=True)]
    if forest.serpentine:
        lines[1::2] = [line[::-1] for line in lines[1::2]]
    return [index for line in lines for index in line]
