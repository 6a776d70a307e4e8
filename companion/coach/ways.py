"""How far each tree is from home, and where each card leads from it."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping
from math import inf

from companion.rules.crossing import steps_for
from companion.rules.forest import Forest, Spot, beside
from companion.rules.options import Edges
from companion.rules.pieces import CARD_COUNTS


class Ways:
    """The fewer cards of `deck` allow a step, the longer it counts."""

    def __init__(self, forest: Forest, edges: Edges, deck: Mapping[str, int] = CARD_COUNTS) -> None:
        self.forest = forest
        reach = {
            spot: {
                kind: [beside(spot, side) for side in steps_for(kind, spot, forest, edges)]
                for kind in CARD_COUNTS
            }
            for spot in sorted(forest.trees)
        }
        self._distance, self._onward = _towards(forest.home, reach, deck)
        # For each tree and kind of card, the trees that it can lead to, the best first.
        self.leads = {
            spot: {kind: sorted(targets, key=self.distance) for kind, targets in by_kind.items()}
            for spot, by_kind in reach.items()
        }

    def distance(self, spot: Spot) -> float:
        return self._distance.get(spot, inf)

    def way_home(self, spot: Spot) -> tuple[Spot, ...]:
        """The trees after this one, home included. Empty if there is no way."""
        way = []
        while spot in self._onward:
            spot = self._onward[spot]
            way.append(spot)
        return tuple(way)


def _towards(
    home: Spot, reach: dict[Spot, dict[str, list[Spot]]], deck: Mapping[str, int]
) -> tuple[dict[Spot, float], dict[Spot, Spot]]:
    """Dijkstra's search, backwards from home."""
    cards_for: defaultdict[Spot, Counter[Spot]] = defaultdict(Counter)
    for spot, by_kind in reach.items():
        for kind, targets in by_kind.items():
            for target in targets:
                cards_for[target][spot] += deck.get(kind, 0)
    distance: dict[Spot, float] = {}
    onward: dict[Spot, Spot] = {}
    frontier = [(0.0, home, home)]
    while frontier:
        far, spot, after = heapq.heappop(frontier)
        if spot in distance:
            continue
        distance[spot] = far
        if spot != home:
            onward[spot] = after
        for before, cards in cards_for[spot].items():
            if cards and before not in distance:
                heapq.heappush(frontier, (far + 1 / cards, before, spot))
    return distance, onward
