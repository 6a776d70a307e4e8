"""Deals children into even groups, so that as few as possible have met before."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

# The search is bounded by counts, so a slow computer mixes as well as a fast one.
MOST_TRIES = 1500  # each weighs one child's swaps with all the others
MOST_SWAPS_WEIGHED = 300_000


def mix(
    pupils: Sequence[int], count: int, earlier: Iterable[Sequence[int]], chance: Random
) -> list[tuple[int, ...]]:
    """`count` groups. `pupils` must be in random order, which also breaks ties."""
    search = _Search(_pair_costs(pupils, earlier), count)
    least, best = search.total, search.group_of.copy()
    idle = 0
    for _try in range(min(MOST_TRIES, MOST_SWAPS_WEIGHED // len(pupils))):
        if least == 0 or count == 1:
            break
        child = chance.choice(search.with_old_partners())
        change, other = search.best_swap(child, chance.randrange(len(pupils)))
        idle = 0 if change < 0 else idle + 1
        if idle > len(pupils):  # stuck, so take a step that does not help
            idle, other = 0, chance.choice(search.elsewhere(child))
        elif change > 0:
            continue
        search.swap(child, other)
        if search.total < least:
            least, best = search.total, search.group_of.copy()
    groups: list[list[int]] = [[] for _group in range(count)]
    for pupil, group in zip(pupils, best, strict=True):
        groups[group].append(pupil)
    return [tuple(group) for group in groups]


def _pair_costs(pupils: Sequence[int], earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """Meetings squared, so that a third meeting weighs more than two second ones."""
    index = {pupil: number for number, pupil in enumerate(pupils)}
    met = [[0] * len(pupils) for _pupil in pupils]
    for group in earlier:
        for one, other in permutations([index[pupil] for pupil in group if pupil in index], 2):
            met[one][other] += 1
    return [[times * times for times in row] for row in met]


class _Search:
    """A seating, and what each child would cost in each group. Children are indexes here."""

    def __init__(self, costs: list[list[int]], count: int) -> None:
        self._costs = costs
        self.group_of = [child % count for child in range(len(costs))]
        self._cost_in = [
            list(map(sum, zip(*costs[group::count], strict=True))) for group in range(count)
        ]
        self._note_own_costs()

    def with_old_partners(self) -> list[int]:
        return [child for child, cost in enumerate(self._own) if cost]

    def elsewhere(self, child: int) -> list[int]:
        return [other for other, group in enumerate(self.group_of) if group != self.group_of[child]]

    def best_swap(self, child: int, first: int) -> tuple[int, int]:
        """How the total would change, and with whom. Of equals, the next from `first` on."""
        here, size = self.group_of[child], len(self._own)
        there = [costs[child] for costs in self._cost_in]
        there[here] = 3 * self.total + 1  # so that no swap within the group is taken
        others = zip(self.group_of, self._cost_in[here], self._own, self._costs[child], strict=True)
        changes = [there[group] + new - old - 2 * pair for group, new, old, pair in others]
        least = min(changes)
        return least - self._own[child], (changes * 2).index(least, first) % size

    def swap(self, one: int, other: int) -> None:
        for leaves, comes in ((one, other), (other, one)):
            group = self.group_of[leaves]
            rows = zip(self._cost_in[group], self._costs[leaves], self._costs[comes], strict=True)
            self._cost_in[group] = [cost - gone + new for cost, gone, new in rows]
        self.group_of[one], self.group_of[other] = self.group_of[other], self.group_of[one]
        self._note_own_costs()

    def _note_own_costs(self) -> None:
        self._own = [self._cost_in[group][child] for child, group in enumerate(self.group_of)]
        self.total = sum(self._own) // 2
