"""The picture of a view while no scene plays. It is drawn once, and only its pulses move."""

from dataclasses import dataclass, field
from math import cos, tau

from companion.games.crossing.led_map import LedMap
from companion.model.inputs import SECOND_STUMP, STUMP, space_of
from companion.model.view import Mark, View
from companion.model.zones import Colour, Frame, Zones
from companion.rules.options import CrossingOptions
from companion.rules.pieces import CARDS
from companion.rules.states import CrossingState, DuelState
from companion.show import lid, pictures, prompts, ring, strip
from companion.show.colours import CARD, DARK, GO, PIROUETTE, RED, STAR, WHITE, dim

PULSE_SECONDS = 3.0
PULSE_DEPTH = 0.6
CALM, URGENT = 2 / 3, 5 / 3  # pulses a second
ASLEEP = 0.6

# Each mark has a brightness of its own, and those that ask for a hand pulse at first.
MARKS: dict[Mark, tuple[Colour, float]] = {
    "off": (DARK, 0),
    "free": ((55, 52, 45), 0),
    "dead": (dim(RED, 0.7), 0),
    "held": (dim(CARD, 0.7), 0),
    "stray": ((255, 60, 30), URGENT),
    "clear": (dim(GO, 0.87), CALM),
    "crowded": ((255, 145, 255), URGENT),
    "missing": ((255, 210, 20), URGENT),
    "next": (WHITE, CALM),
}

_LATEST_PICTURE = {"begun": "woods", "gave": "basket", "round_won": "grandma", "duel_won": "crown"}


@dataclass
class Rest:
    frame: Frame
    pulses: list[tuple[str, list[int], float]] = field(default_factory=list)  # zone, LEDs, rate
    woods: LedMap | None = field(default=None, compare=False)

    def pulse(self, frame: Frame, elapsed: float) -> None:
        """Dips the lights that call for attention, less and less deeply."""
        depth = PULSE_DEPTH * (1 - elapsed / PULSE_SECONDS)
        for zone, indices, rate in self.pulses:
            level, leds = 1 - depth * (1 - cos(tau * rate * elapsed)) / 2, frame[zone]
            for index in indices:
                leds[index] = dim(leds[index], level)


def waiting(zones: Zones) -> Rest:
    """App is away: two quiet stars."""
    rest = Rest(zones.dark())
    ring.pips(rest.frame["stump"], (0, 1 / 2), dim(STAR, 0.55))
    rest.pulses.append(("stump", list(range(zones.stump)), CALM))
    return rest


def resting(view: View, zones: Zones) -> Rest:
    rest = Rest(zones.dark())
    frame = rest.frame
    if view.prompt.kind == "paused":  # nothing may draw the eyes away from the teacher
        prompts.LOOKS["paused"](frame["stump"], view)
        return rest
    match view.state, view.options:
        case CrossingState() as state, CrossingOptions() as options:
            rest.woods = LedMap(options, state.pawn, zones)
            frame["forest"], calling = rest.woods.at_rest(view, state)
            rest.pulses.append(("forest", calling, CALM))
            lost = state.result == "lost"
            frame["sunset"] = (
                strip.night(zones.sunset) if lost else strip.sky(zones.sunset, state.pile)
            )
        case DuelState() as duel, _:
            frame["forest"] = list(_duel_picture(view, zones))
            frame["sunset"] = strip.score(zones.sunset, duel.baskets, duel.tokens)
        case _:
            frame["forest"] = list(pictures.picture("woods", zones))
            frame["sunset"] = strip.sky(zones.sunset, len(CARDS))
    if view.state is None or view.prompt.kind == "wake":
        for zone in ("forest", "sunset"):
            frame[zone] = [dim(colour, ASLEEP) for colour in frame[zone]]
    _ring(rest, view, zones)
    _rail(rest, view)
    _faults(rest, view)
    _question(rest, view, zones)  # last, since the space that it offers may be a dead one
    return rest


def _duel_picture(view: View, zones: Zones) -> tuple[Colour, ...]:
    if view.planted:
        return pictures.plantation(view.planted, zones)
    for event in reversed(view.log):
        if name := event.piece or _LATEST_PICTURE.get(event.kind):
            return pictures.picture(name, zones)
    return pictures.picture("woods" if view.log else "sapling", zones)


def _ring(rest: Rest, view: View, zones: Zones) -> None:
    asking = [DARK] * zones.stump
    prompts.LOOKS[view.prompt.kind](asking, view)
    leds = rest.frame["stump"]
    if not zones.sunset:  # only under prompts that it cannot be mistaken for a part of
        match view.state, view.prompt.kind:
            case CrossingState(pile=pile), "lay_blind" | "lay" | "reveal":
                strip.pile_on_ring(leds, pile)
            case DuelState(baskets=baskets, tokens=tokens), "turn" | "give":
                strip.score_on_ring(leds, baskets, tokens)
    lit = [index for index, colour in enumerate(asking) if colour != DARK]
    for index in lit:
        leds[index] = asking[index]
    rest.pulses.append(("stump", lit, CALM))


def _rail(rest: Rest, view: View) -> None:
    leds = rest.frame["slots"]
    for index, mark in enumerate(view.rail[: len(leds)]):
        leds[index], rate = MARKS[mark]
        if rate:
            rest.pulses.append(("slots", [index], rate))


def _question(rest: Rest, view: View, zones: Zones) -> None:
    """A choice that the ring's pictures cannot show well stands on the matrix too."""
    prompt, frame = view.prompt, rest.frame
    if prompt.selected is None:
        return
    if prompt.kind in ("propose_duel", "who_turned"):
        frame["forest"] = list(pictures.picture(prompt.selected, zones))
    elif prompt.kind in ("propose_crossing", "which_space"):
        number = int(prompt.selected)
        colour = dim(WHITE if prompt.kind == "which_space" else PIROUETTE, 0.75)
        frame["forest"] = list(pictures.die(number, colour, zones))
        if prompt.kind == "which_space" and number <= zones.slots:
            frame["slots"][number - 1] = WHITE
    else:
        return
    rest.pulses = [pulse for pulse in rest.pulses if pulse[0] != "forest"]


def _faults(rest: Rest, view: View) -> None:
    """A steady red light names each reader that is out of order."""
    leds, slots = rest.frame["stump"], rest.frame["slots"]
    for fault in view.faults:
        space = space_of(fault.part)
        if space and space <= len(slots):
            slots[space - 1] = MARKS["dead"][0]
            rest.pulses = [pulse for pulse in rest.pulses if pulse[:2] != ("slots", [space - 1])]
        elif space and leds:
            leds[(space - 1) % len(leds)] = RED
        elif fault.part == STUMP and view.stumps == 1:
            ring.pips(leds, prompts.BETWEEN_PICTURES, RED)
        elif fault.part in (STUMP, SECOND_STUMP):
            place = lid.PLACES["a" if fault.part == STUMP else "b"]
            ring.pips(leds, (place - 1 / 8, place + 1 / 8), RED)
