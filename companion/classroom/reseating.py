"""Mends a seating when a child or a table comes or goes, and moves as few children as it can."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

from companion.classroom.groups import Group
from companion.classroom.plan import SeatingPlan


def reseat(
    before: SeatingPlan,
    fresh: SeatingPlan,
    tables: Sequence[str],
    earlier: Iterable[Group],
    byes: Counter[int],
) -> SeatingPlan:
    """`fresh` says who is here, how many groups they make, and whether one sits out."""
    here = fresh.everyone()
    met = Counter(pair for group in earlier for pair in permutations(group, 2))
    table_of = {pupil: table for table, group in before.groups.items() for pupil in group}
    stay = {table: [p for p in table_of if table_of[p] == table and p in here] for table in tables}
    used = sorted(tables, key=lambda table: -len(stay[table]))[: len(fresh.groups)]
    groups = [stay[table] for table in used]
    loose = [pupil for pupil in here if table_of.get(pupil) not in used]

    def familiarity(pupil: int, group: list[int]) -> int:
        return sum(met[pupil, other] for other in group)

    bye = None
    if fresh.bye is not None:
        source = loose or max(groups, key=len)
        bye = min(source, key=lambda pupil: (pupil != before.bye, byes[pupil]))
        source.remove(bye)
    for pupil in loose:
        min(groups, key=lambda group: (len(group), familiarity(pupil, group))).append(pupil)
    while (most := max(map(len, groups))) > len(smallest := min(groups, key=len)) + 1:
        spare = {pupil: group for group in groups if len(group) == most for pupil in group}
        mover = min(spare, key=lambda pupil: familiarity(pupil, smallest))
        spare[mover].remove(mover)
        smallest.append(mover)
    return SeatingPlan({table: tuple(stay[table]) for table in tables if table in used}, bye)
