"""What the picture guide shows. The show itself paints each ring, so the two cannot disagree."""

from dataclasses import dataclass

from companion.base.language import _
from companion.kit.sizes import RING_LEDS
from companion.model.events import Event
from companion.model.view import Prompt, PromptKind, View
from companion.model.zones import Leds, Zones
from companion.rules.options import CrossingOptions
from companion.rules.pieces import Seat
from companion.rules.states import DuelState
from companion.show.prompts import LOOKS
from companion.show.scene import SceneInput
from companion.show.table_scenes import REFUSALS

_ZONES = Zones(stump=RING_LEDS)


@dataclass(frozen=True)
class Signal:
    """When the ring looks like this, do what the picture in its middle shows."""

    leds: Leds
    picture: str
    caption: str
    buttons: tuple[str, ...] = ()  # to press afterwards, in this order
    lid: tuple[str, ...] = ()  # the lid's pictures that matter


def signals() -> dict[str, list[Signal]]:
    """Rows of signals, by heading."""
    seats, both, sides = ("a", "b"), ("choose", "go"), ("north", "east", "west")
    shores = ("lake", "meadow", "poppy")
    return {
        _("Starting"): [
            Signal(_waiting("idle"), "touch-stump", _("Touch a tree or a card.")),
            Signal(_waiting("propose_duel", "a"), "starter", _("Who starts?"), both, seats),
            Signal(_waiting("propose_crossing", "3"), "three", _("How many play?"), both),
            Signal(_waiting("open"), "press-go", _("Green asks for Go.")),
        ],
        _("Duel"): [
            Signal(_waiting("next_round"), "planting", _("Plant the forest."), ("go",)),
            Signal(_waiting("turn", seat="a"), "figure-a", _("Fox turns a tree."), lid=seats),
            Signal(_waiting("turn", seat="b"), "figure-b", _("Hedgehog turns a tree."), lid=seats),
            Signal(_waiting("give", seat="a"), "giving", _("Give a basket away."), lid=seats),
        ],
        _("Crossing"): [
            Signal(_waiting("lay_blind"), "laying", _("Lay five cards face down.")),
            Signal(_waiting("reveal"), "revealing", _("Turn up the next card.")),
            Signal(_waiting("choose", "east", sides), "pirouette", _("Which way?"), both, shores),
            Signal(_waiting("discard"), "box", _("One card goes in the box."), ("go",)),
        ],
        _("Oops!"): [
            Signal(_refusing("put_back", 0.25), "put-back", _("Put that piece back.")),
            Signal(
                _refusing("other_player", 0.5), "other-player", _("It is not your turn."), lid=seats
            ),
            Signal(_refusing("touch_again", 0), "touch-again", _("Touch it once more.")),
            Signal(_refusing("press_go", 0.25), "press-go", _("Press Go first.")),
        ],
    }


def _view(prompt: Prompt, seat: Seat) -> View:
    none: dict[Seat, int] = {"a": 0, "b": 0}
    return View(0, prompt, DuelState("turn", 1, seat, none, none, None), CrossingOptions(()))


def _waiting(
    kind: PromptKind, selected: str | None = None, options: tuple[str, ...] = (), seat: Seat = "a"
) -> Leds:
    leds = _ZONES.dark()["stump"]
    LOOKS[kind](leds, _view(Prompt(kind, options, selected), seat))
    return leds


def _refusing(signal: str, moment: float) -> Leds:
    frame = _ZONES.dark()
    stage = SceneInput(Event("refused"), _view(Prompt("turn"), "b"), _ZONES, None)
    REFUSALS[signal].paint(stage, frame, moment)
    return frame["stump"]
