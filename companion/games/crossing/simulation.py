"""Simulated teams. They are far quicker than the referee, and a test holds them to it.

Forest codes depend on every choice made here, and a code must always give the same forest.
So these teams never change, and of `Random` they use only `random()`, whose sequence Python
keeps from one version to the next.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from companion.games.crossing.distances import Distances
from companion.games.crossing.rules import CARD_COUNTS, CARDS, CARDS_A_TURN
from companion.model.events import Spot


@dataclass(frozen=True)
class SimulatedPosition:
    """What everyone at the table knows."""

    pawn: Spot
    pile: int = len(CARDS)
    face_down: int = 0  # cards of this turn that are still to be turned up
    unseen: tuple[tuple[str, int], ...] = tuple(CARD_COUNTS.items())


class SensibleTeam:
    """Each player sees only their own card, and lays it early if it helps now, else late."""

    def __init__(self, ways: Distances) -> None:
        self.ways = ways
        self._helps = {
            spot: {
                kind
                for kind, targets in by_kind.items()
                if targets and ways.distance(targets[0]) < ways.distance(spot)
            }
            for spot, by_kind in ways.leads.items()
        }

    def lay(self, drawn: list[str], pawn: Spot) -> list[str]:
        """The cards from left to right."""
        helps = self._helps[pawn]
        early = [kind for kind in drawn if kind in helps]
        return early + [kind for kind in reversed(drawn) if kind not in helps]

    def choose(self, targets: list[Spot], _roll: Callable[[], float]) -> Spot:
        return targets[0]


class RandomTeam(SensibleTeam):
    def lay(self, drawn: list[str], pawn: Spot) -> list[str]:
        return drawn  # the pile is shuffled, so this order is as random as any

    def choose(self, targets: list[Spot], roll: Callable[[], float]) -> Spot:
        return targets[int(roll() * len(targets))]


def win_rate(
    team: SensibleTeam, games: int, seed: str, standing: SimulatedPosition | None = None
) -> float:
    standing = standing or SimulatedPosition(team.ways.forest.start)
    roll = Random(seed).random
    deck = [kind for kind, count in standing.unseen for _ in range(count)]
    wins = 0
    for _ in range(games):
        wins += score(team, standing, sorted(deck, key=lambda _: roll()), roll) is not None
    return wins / games


def score(
    team: SensibleTeam, standing: SimulatedPosition, deck: list[str], roll: Callable[[], float]
) -> int | None:
    """Plays one game to its end, drawing from the front of `deck`. None if night falls."""
    leads: Mapping[Spot, Mapping[str, list[Spot]]] = team.ways.leads
    home, pawn, pile = team.ways.forest.home, standing.pawn, standing.pile
    drawn = standing.face_down
    laid = deck[:drawn]
    while pawn != home:
        for kind in laid:
            if targets := leads[pawn][kind]:
                pawn = targets[0] if len(targets) == 1 else team.choose(targets, roll)
                if pawn == home:
                    return pile
            elif pile == 0:
                return None
            else:
                pile -= 1
                drawn += 1
        if pile < CARDS_A_TURN:
            return None
        laid = team.lay(deck[drawn : drawn + CARDS_A_TURN], pawn)
        pile -= CARDS_A_TURN
        drawn += CARDS_A_TURN
    return pile
