"""The Duel on the lights: which of `scenes.py` answers an event, and what shows between them."""

from typing import ClassVar

from companion.game_api import Lights
from companion.games.duel import scenes
from companion.games.duel.rules import DuelView, in_vain
from companion.model.lights import Colour, Leds, RestingPicture, Scene, SceneInput, Zones
from companion.model.pieces import SEATS, other
from companion.model.view import Prompt
from companion.show import lid, pictures, ring
from companion.show.colours import GO, GOLD, GRANDMA, LEAF, WHITE, dim
from companion.show.prompts import point

_LATEST_PICTURE = {"begun": "woods", "gave": "basket", "round_won": "grandma", "duel_won": "crown"}


def _won(leds: Leds, view: DuelView) -> None:
    if seat := view.state.winner:
        ring.arc(leds, lid.PLACES[seat], 1 / 2, GOLD)
        point(leds, seat)


def _seats(leds: Leds, view: DuelView) -> None:
    for seat in SEATS:
        point(leds, seat, chosen=seat == view.prompt.selected)


def _who_turned(leds: Leds, view: DuelView) -> None:
    ring.pips(leds, ring.evenly(2, lid.PLACES["a"] + 1 / 4), dim(WHITE, 0.7))
    _seats(leds, view)


def _next_round(leds: Leds, view: DuelView) -> None:
    ring.fill(leds, dim(GO, 0.7))
    if view.prompt.selected == "touch":
        ring.pips(leds, ring.evenly(4), WHITE)


def _turn(leds: Leds, view: DuelView) -> None:
    if view.state.to_move:
        point(leds, view.state.to_move)


def _plant(leds: Leds, view: DuelView) -> None:
    """Seedlings on a green ground, since Go says that the forest stands."""
    ring.fill(leds, dim(GO, 0.3))
    ring.pips(leds, ring.evenly(4, lid.PLACES["a"]), dim(LEAF, 0.8))
    _turn(leds, view)


def _give(leds: Leds, view: DuelView) -> None:
    """A golden path from the giver to the other seat."""
    if giver := view.state.to_move:
        ring.arc(leds, lid.PLACES[giver] - 1 / 4, 1 / 2, dim(GOLD, 0.5))
        ring.pips(leds, [lid.PLACES[other(giver)]], GOLD)
        point(leds, giver)


def _insist(leds: Leds, view: DuelView) -> None:
    ring.fill(leds, dim(GO, 0.7))
    _give(leds, view)


class DuelLights(Lights):
    scenes: ClassVar = {
        "planted": scenes.planted,
        "begun": scenes.begun,
        "turned basket": scenes.basket,
        "turned hunter": scenes.hunter,
        "turned wolf": scenes.wolf,
        "turned empty": scenes.empty,
        "turned signpost": scenes.signpost,
        "gave": scenes.gave,
        "passed": scenes.passed,
        "round_won": scenes.round_won,
        "duel_won": scenes.duel_won,
    }
    looks: ClassVar = {
        "idle": _won,
        "propose_duel": _seats,
        "next_round": _next_round,
        "plant": _plant,
        "turn": _turn,
        "who_turned": _who_turned,
        "give": _give,
        "insist": _insist,
    }
    not_rewound = ("begun",)

    def rest(self, view: DuelView, rest: RestingPicture, zones: Zones) -> None:
        rest.frame["forest"] = list(_latest_picture(view, zones))
        rest.frame["sunset"] = scenes.score(zones.sunset, view.state.baskets, view.state.tokens)

    def under_prompt(self, leds: Leds, view: DuelView) -> None:
        """Each seat's baskets follow its picture clockwise, and its token stands before it."""
        if view.prompt.kind not in ("turn", "give"):
            return
        for seat in SEATS:
            place = lid.PLACES[seat]
            held = [place + (1.5 + basket) / 12 for basket in range(view.state.baskets[seat])]
            ring.pips(leds, held, dim(GOLD, 0.55))
            ring.pips(leds, [place - 1.5 / 12] * view.state.tokens[seat], dim(GRANDMA, 0.55))

    def question(self, prompt: Prompt, rest: RestingPicture, zones: Zones) -> bool:
        if prompt.selected not in SEATS:
            return False
        rest.frame["forest"] = list(pictures.picture(prompt.selected, zones))
        return True

    def after(self, stage: SceneInput) -> Scene | None:
        return scenes.tried_before if stage.view.owl.watching and in_vain(stage.event) else None


def _latest_picture(view: DuelView, zones: Zones) -> tuple[Colour, ...]:
    if view.details.planted:
        return pictures.plantation(view.details.planted, zones)
    for event in reversed(view.log):
        if name := event.piece or _LATEST_PICTURE.get(event.kind):
            return pictures.picture(name, zones)
    return pictures.picture("woods" if view.log else "sapling", zones)


LIGHTS = DuelLights()
