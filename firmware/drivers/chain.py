"""Where each LED of each zone sits on the one chain."""

from companion.model.lights import Frame, Leds, Zones
from companion.model.settings import Layout, Run, Runs
from companion.show.colours import DARK
from firmware.wiring.parts import ForestWiring, LightWiring, Wiring, Zone


class Chain:
    """As the wiring file has it, or else as the wizard's `layout` does."""

    def __init__(self, wiring: Wiring, layout: Layout | None = None) -> None:
        runs = layout.runs if layout else wired_runs(wiring)
        columns = next((run.width for run in runs if run.zone == "forest"), 0)
        sizes = {run.zone: run.size for run in runs}
        self.zones = Zones(
            forest=sizes.get("forest", 0),
            forest_columns=columns,
            sunset=sizes.get("sunset", 0),
            stump=sizes.get("stump", 0),
            slots=sizes.get("slots", 0),
        )
        self._leds: list[tuple[Zone, int | None]] = [
            (run.zone, place)
            for run in runs
            for place in (
                run.places or range(run.size)
                if layout
                else _as_wired(run.zone, run.size, wiring.lights)
            )
        ]

    def __len__(self) -> int:
        return len(self._leds)

    def thread(self, frame: Frame) -> Leds:
        """The frame's colours from the Pi outward."""
        return [DARK if place is None else frame[zone][place] for zone, place in self._leds]

    def unthread(self, colours: Leds) -> Frame:
        """Colours past the chain's end fall off it, as they do on a real one."""
        frame = self.zones.dark()
        for (zone, place), colour in zip(self._leds, colours, strict=False):
            if place is not None:
                frame[zone][place] = colour
        return frame


def wired_runs(wiring: Wiring) -> Runs:
    """The order and the sizes of the wiring file's zones."""
    counts, forest = wiring.led_counts, wiring.lights.forest
    return tuple(
        Run(zone, forest.columns, forest.rows) if zone == "forest" else Run(zone, counts[zone])
        for zone in wiring.lights.chain
        if counts[zone]
    )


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
