"""The scenes that let a grown-up see and hear a setting as it is changed."""

from companion.model.lights import Frame, Scene, SceneInput
from companion.model.settings import LightSettings
from companion.show import lid, prompts, ring
from companion.show.colours import DARK, GOLD, WHITE, mix, rainbow
from companion.show.scene import hump, part, scene, tint


@scene(1.5, "")
def _brightness(stage: SceneInput, frame: Frame, t: float) -> None:
    """A full ring that stands still: as bright as play gets."""
    leds = frame["stump"]
    leds[:] = [rainbow(index / len(leds)) for index in range(len(leds))]


@scene(1.0, "G5 C6 E6 G6:2 E6 C6:4")
def _sample(stage: SceneInput, frame: Frame, t: float) -> None:
    ring.glow(frame["stump"], 0.5, 0.1 + 0.9 * part(t, 0, 0.6), GOLD)


@scene(2.5, "", keeps_ring=True)
def _sleep(stage: SceneInput, frame: Frame, t: float) -> None:
    for leds in frame.values():
        tint(leds, DARK, 1.3 * hump(t))


@scene(3.0, "C5 E5 G5 C6:3")
def _layout(stage: SceneInput, frame: Frame, t: float) -> None:
    """The lid's pictures light, and a spark runs through each other zone in its order."""
    for picture in lid.PLACES:
        prompts.point(frame["stump"], picture, chosen=False)
    for zone in ("forest", "sunset", "slots"):
        leds = frame[zone]
        for index, colour in enumerate(leds):
            leds[index] = mix(colour, WHITE, 1 - abs(index - t * (len(leds) - 1)) / 2)


def preview(old: LightSettings, new: LightSettings) -> Scene | None:
    if new.layout != old.layout:
        return _layout
    if (new.volume, new.calm) != (old.volume, old.calm):
        return _sample
    if new.brightness != old.brightness:
        return _brightness
    return _sleep if new.sleep_minutes not in (0, old.sleep_minutes) else None
