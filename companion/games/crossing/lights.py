"""The Crossing on the lights: which scene answers an event, and what shows while none plays."""

from typing import ClassVar

from companion.game_api import Lights
from companion.games.crossing import scenes
from companion.games.crossing.forest import STEPS
from companion.games.crossing.led_map import led_map, picture_of
from companion.games.crossing.rules import CARDS_A_TURN, CrossingView
from companion.model.lights import Leds, RestingPicture, Zones
from companion.model.view import Prompt
from companion.show import pictures, ring, strip
from companion.show.colours import (
    CARD,
    DARK,
    GO,
    GOLD,
    NIGHT,
    PIROUETTE,
    STAR,
    WHITE,
    along,
    dim,
    mix,
)
from companion.show.prompts import BETWEEN_PICTURES, OFFERED, count, point
from companion.show.scene import PULSE


def _ended(leds: Leds, view: CrossingView) -> None:
    if rank := view.state.rank:
        scenes.hazelnuts(leds, rank, scenes.HAZELNUTS[rank])
    else:
        scenes.starry(leds)


def _players(leds: Leds, view: CrossingView) -> None:
    ring.fill(leds, dim(GO, 0.3))
    count(leds, int(view.prompt.selected or 0), PIROUETTE)


def _which_space(leds: Leds, view: CrossingView) -> None:
    ring.fill(leds, dim(GO, 0.3))
    count(leds, int(view.prompt.selected or 0), WHITE)


def _open(leds: Leds, view: CrossingView) -> None:
    ring.fill(leds, GO)


def _discard(leds: Leds, view: CrossingView) -> None:
    """Go, with one card set apart at the bottom."""
    ring.fill(leds, dim(GO, 0.7))
    ring.arc(leds, 1 / 2, 1 / 3, DARK)
    ring.pips(leds, [1 / 2], CARD)


def _match_rail(leds: Leds, view: CrossingView) -> None:
    """Half cards to mend, half Go."""
    ring.fill(leds, dim(GO, 0.55))
    ring.arc(leds, 0, 1 / 2, DARK)
    ring.pips(leds, (-1 / 6, 0, 1 / 6), GOLD)


def _lay_blind(leds: Leds, view: CrossingView) -> None:
    ring.pips(leds, ring.evenly(CARDS_A_TURN), CARD)


def _lay(leds: Leds, view: CrossingView) -> None:
    """The number of the player who lays next."""
    count(leds, view.state.to_move or 0, CARD)


def _reveal(leds: Leds, view: CrossingView) -> None:
    """The cards that are still face down, with the next one bright."""
    waiting = ring.evenly(CARDS_A_TURN)[len(view.details.face_up) :]
    ring.pips(leds, waiting, dim(CARD, 0.6))
    ring.pips(leds, waiting[:1], WHITE)


def _choose(leds: Leds, view: CrossingView) -> None:
    selected = view.prompt.selected
    for choice in sorted(view.prompt.options, key=lambda choice: choice == selected):
        if choice in STEPS:
            point(leds, picture_of(choice, view.options.edges), choice == selected)
        elif choice == selected:  # to stay lights every way but those to a side
            for place in BETWEEN_PICTURES:
                ring.arc(leds, place, 1 / 8, PIROUETTE)
        else:
            ring.pips(leds, (3 / 8, 7 / 8), dim(PIROUETTE, OFFERED))


class CrossingLights(Lights):
    scenes: ClassVar = {
        "placed": scenes.placed,
        "revealed lake": scenes.lake,
        "revealed poppy": scenes.poppy,
        "revealed meadow": scenes.meadow,
        "revealed joker": scenes.joker,
        "revealed jump": scenes.jump,
        "stepped": scenes.stepped,
        "stayed": scenes.stayed,
        "blocked": scenes.blocked,
        "discarded": scenes.discarded,
        "turn_ended": scenes.turn_ended,
        "home": scenes.home,
        "nightfall": scenes.nightfall,
        "opened": scenes.opened,
        "matched": scenes.matched,
        "hinted": scenes.hinted,
    }
    looks: ClassVar = {
        "idle": _ended,
        "propose_crossing": _players,
        "lay_blind": _lay_blind,
        "lay": _lay,
        "which_space": _which_space,
        "open": _open,
        "reveal": _reveal,
        "choose": _choose,
        "discard": _discard,
        "match_rail": _match_rail,
    }
    not_rewound = ("blocked", "turn_ended")

    def rest(self, view: CrossingView, rest: RestingPicture, zones: Zones) -> None:
        rest.frame["forest"], calling = led_map(view.options, view.state.pawn, zones).at_rest(view)
        rest.pulses.append(("forest", calling, PULSE))
        is_night = view.state.result == "lost"
        sky = _night(zones.sunset) if is_night else strip.sky(zones.sunset, view.state.pile)
        rest.frame["sunset"] = sky

    def under_prompt(self, leds: Leds, view: CrossingView) -> None:
        """A dim arc that shrinks back to the top, like the hand of a kitchen timer."""
        if view.prompt.kind not in ("lay_blind", "lay", "reveal"):
            return
        day = view.state.pile / strip.NOON
        colour = dim(along(strip.SUN, day), 0.33)
        for index in range(len(leds)):
            leds[index] = mix(DARK, colour, day * len(leds) - index)

    def question(self, prompt: Prompt, rest: RestingPicture, zones: Zones) -> bool:
        if prompt.kind == "choose" or prompt.selected is None:
            return False
        number, is_a_space = int(prompt.selected), prompt.kind == "which_space"
        colour = dim(WHITE if is_a_space else PIROUETTE, 0.75)
        rest.frame["forest"] = list(pictures.die(number, colour, zones))
        if is_a_space and number <= zones.slots:
            rest.frame["slots"][number - 1] = WHITE
        return True

    def sun(self, old: CrossingView, new: CrossingView) -> tuple[int, int] | None:
        return None if new.state.result == "lost" else (old.state.pile, new.state.pile)


def _night(count: int) -> Leds:
    return [dim(STAR, 0.8) if index % 7 in (2, 6) else NIGHT for index in range(count)]


LIGHTS = CrossingLights()
