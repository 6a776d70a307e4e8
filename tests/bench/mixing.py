"""Mixing a large class that has played many rounds, beside dealing it out at random."""

import time
from collections import Counter
from itertools import combinations
from random import Random

from companion.classroom.database import ClassDatabase
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.plan import Plan
from tests.bench.row import Row

SECONDS = 0.2
RUNS = 5


def rows():
    for children, rounds in ((120, 15), (300, 40)):
        yield _row(children, rounds, tables=children // 6)


def _row(children, rounds, tables):
    runner, plan = LessonRunner(ClassDatabase(":memory:")), Plan("crossing")
    class_id = runner.classes.add("all", [(f"Child{number}", None) for number in range(children)])
    for number in range(tables):
        runner.tables.add(f"table-{number}", "screen").online = True
    for _round in range(rounds):
        runner.start(class_id, plan, runner.seater.propose(class_id, plan))
    met = Counter(_pairs(runner.lessons.history(class_id)[0]))
    took, ours, dealt = [], [], []
    for run in range(RUNS):
        began = time.process_time()
        seating = runner.seater.propose(class_id, plan)
        took.append(time.process_time() - began)
        order = Random(run).sample(seating.everyone(), children)
        ours.append(sum(pair in met for pair in _pairs(seating.groups.values())))
        dealt.append(sum(pair in met for pair in _pairs(order[n::tables] for n in range(tables))))
    return Row(
        f"mixing {children} children in sixes after {rounds} rounds, the worst of {RUNS}",
        f"{max(took) * 1000:.0f} ms of CPU; {max(ours)} pairs meet again"
        f" (dealt at random: {min(dealt)})",
        "",
        f"{SECONDS * 1000:.0f} ms, 5× fewer",
        max(took) <= SECONDS and 5 * max(ours) <= min(dealt),
    )


def _pairs(groups):
    return [pair for group in groups for pair in combinations(sorted(group), 2)]
