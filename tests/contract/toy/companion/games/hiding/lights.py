from typing import ClassVar

from companion.game_api import Lights
from companion.model.lights import Frame, Leds, SceneInput
from companion.model.view import View
from companion.show import ring
from companion.show.colours import GOLD, LEAF, dim
from companion.show.prompts import point
from companion.show.scene import hump, scene


@scene(seconds=1.0, notes="E5 C5")
def hid(stage: SceneInput, frame: Frame, t: float) -> None:
    ring.fill(frame["stump"], dim(LEAF, 1 - t))


@scene(seconds=1.0, notes="C5 E5 G5")
def guessed(stage: SceneInput, frame: Frame, t: float) -> None:
    ring.fill(frame["stump"], dim(GOLD, hump(t)))


def _seat(leds: Leds, view: View) -> None:
    point(leds, view.prompt.selected or view.state.to_move)


class HidingLights(Lights):
    scenes: ClassVar = {"hid": hid, "guessed": guessed}
    looks: ClassVar = {"propose_hiding": _seat, "hide": _seat, "guess": _seat}


LIGHTS = HidingLights()
