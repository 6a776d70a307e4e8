"""The owl on the lights."""

from companion.games.crossing.forest import STEPS, beside
from companion.model.zones import Frame, Leds
from companion.rules.states import CrossingState
from companion.show import lid, pictures, prompts, ring
from companion.show.colours import DARK, GOLD, OWL, WHITE, mix
from companion.show.scene import SceneInput, ease, hump, part, scene

HOOT = "A5:2 F5:4 A5:1 F5:5"


@scene(2.4, HOOT)
def hinted(stage: SceneInput, frame: Frame, t: float) -> None:
    """A spark runs along the way. The ring fills by the chance, then points at the first hop."""
    advice, state, woods = stage.view.owl.advice, stage.view.state, stage.woods
    if not (advice and woods and isinstance(state, CrossingState)):
        _looks(stage, frame, t)
        return
    for hop, spot in enumerate(advice.way):
        woods.paint(frame["forest"], spot, WHITE, 1 - abs(t * (len(advice.way) + 1) - 1 - hop))
    sides = [side for side in STEPS if (beside(state.pawn, side),) == advice.way[:1]]
    first = advice.choice or next(iter(sides), None)
    if t < 0.6 or first is None:
        ring.fill(frame["stump"], mix(DARK, OWL, 0.4))
        if advice.suns:
            ring.sweep(frame["stump"], 0, advice.suns / 10 * ease(part(t, 0, 0.3)), GOLD)
    elif first in STEPS:
        prompts.point(frame["stump"], lid.picture_of(first, woods.edges), chosen=True)
    else:
        _eyes(frame["stump"], 1)


@scene(1.2, "A5:2 F5:4")
def tried_before(stage: SceneInput, frame: Frame, t: float) -> None:
    _looks(stage, frame, t)


def _looks(stage: SceneInput, frame: Frame, t: float) -> None:
    _eyes(frame["stump"], min(1.0, 2 * hump(t)))
    frame["forest"] = list(pictures.picture("owl", stage.zones))


def _eyes(leds: Leds, opened: float) -> None:
    ring.pair(leds, 0, 1 / 7, 0.1 * opened, mix(DARK, OWL, 0.3 + 0.7 * opened))
