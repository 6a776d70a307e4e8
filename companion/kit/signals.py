"""What the picture guide shows. The show itself paints each ring, so the two cannot disagree."""

from dataclasses import dataclass

from msgspec.structs import replace

from companion.base.language import _
from companion.games import GAMES
from companion.model.events import Event
from companion.model.history import History
from companion.model.lights import Leds, SceneInput, Zones
from companion.model.pieces import Seat
from companion.model.view import Prompt, View
from companion.printing.sizes import RING_LEDS
from companion.show.rest import look_for
from companion.show.table_scenes import REFUSALS
from companion.table.replay import with_history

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
    """A new game that has this prompt, at that seat's turn."""
    owners = (game for game in GAMES if prompt.kind in game.lights.looks and prompt.kind != "idle")
    if (game := next(owners, None)) is None:
        return View(0, prompt)
    options = game.first_options()
    view = with_history(View(0, prompt), History.new(options), GAMES)
    return view if seat == "a" else replace(view, state=replace(view.state, to_move=seat))


def _waiting(
    kind: str, selected: str | None = None, options: tuple[str, ...] = (), seat: Seat = "a"
) -> Leds:
    leds, view = _ZONES.dark()["stump"], _view(Prompt(kind, options, selected), seat)
    look_for(view, GAMES)(leds, view)
    return leds


def _refusing(signal: str, moment: float) -> Leds:
    frame = _ZONES.dark()
    stage = SceneInput(Event("refused"), _view(Prompt("turn"), "b"), _ZONES, None)
    REFUSALS[signal].paint(stage, frame, moment)
    return frame["stump"]
