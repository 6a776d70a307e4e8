"""The owl's advice in a Crossing. It is given only what the players know."""

from collections.abc import Mapping

from msgspec import Struct

from companion.coach.team import SensibleTeam, Standing, win_rate
from companion.coach.ways import Ways
from companion.rules.crossing import CARDS_A_TURN
from companion.rules.forest import STEPS, Spot, beside, parse_forest
from companion.rules.options import CrossingOptions
from companion.rules.pieces import CARD_COUNTS
from companion.rules.states import CrossingState

GAMES = 300  # good to about six points in a hundred, and the owl speaks in tenths


class Advice(Struct, frozen=True):
    way: tuple[Spot, ...]  # the trees after hers, home included; empty if there is no way
    chance: float  # of getting home before sunset
    choice: str | None = None  # at a joker or a jump

    @property
    def suns(self) -> int:
        return suns_for(self.chance)


def suns_for(chance: float) -> int:
    """Out of ten. None and all are kept for what never and always happened."""
    return round(10 * chance) if chance in (0, 1) else min(9, max(1, round(10 * chance)))


def advise(
    options: CrossingOptions, state: CrossingState, turned_up: int, seen: Mapping[str, int]
) -> Advice:
    """`turned_up` counts this turn's cards, and `seen` the whole game's, by kind."""
    unseen = {kind: count - seen.get(kind, 0) for kind, count in CARD_COUNTS.items()}
    ways = Ways(parse_forest(options.forest), options.edges, unseen)
    leads_to = {c: beside(state.pawn, c) if c in STEPS else state.pawn for c in state.choices}
    choice = min(leads_to, key=lambda c: ways.distance(leads_to[c]), default=None)
    pawn = leads_to[choice] if choice else state.pawn
    if state.phase == "plan":
        pile, face_down = state.pile + len(state.face_down), 0
    else:
        pile, face_down = state.pile - (state.phase == "discard"), CARDS_A_TURN - turned_up
    standing = Standing(pawn, pile, face_down, tuple(unseen.items()))
    onward = ways.way_home(pawn)
    arrives = onward or pawn == ways.forest.home
    way = (pawn, *onward) if arrives and pawn != state.pawn else onward
    return Advice(way, win_rate(SensibleTeam(ways), GAMES, "advice", standing), choice)
