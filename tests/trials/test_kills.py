"""A kill leaves the system's cache intact, so this tries our transactions, and not the card."""

import shutil
from functools import partial

import pytest

from companion.store import replacement
from companion.store.store import Store
from tests.trials import kills, times, work

DURING = {
    "play": (8, partial(kills.at_work, work.play, 60)),
    "enrolment": (4, partial(kills.at_work, work.enrolment, 60)),
    "restore": (4, partial(kills.at_work, work.restore, 3)),
    "migration": (4, partial(kills.at_start, False)),
    "mending": (2, partial(kills.at_start, True)),
}
# Ends a transaction early, and dawdles where a kill does harm.
GAP = """COMMIT;
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 99999)
    SELECT max(i) FROM n;
    BEGIN;"""


def kill(trial, count, folder, **planted):
    steps = 0
    for seed in range(count):
        (here := folder / f"seed-{seed}").mkdir()
        steps += trial(here, seed, **planted)
        shutil.rmtree(here)
    return steps


@pytest.mark.parametrize("during", DURING)
def test_a_kill_loses_nothing_and_doubles_nothing(during, tmp_path, record_property):
    quick, trial = DURING[during]
    steps = kill(trial, times(quick), tmp_path)
    record_property("figure", f"{times(quick):,} kills after {steps:,} acknowledged steps")


def write_late(name, writer=Store):
    """Each write waits for the next one."""
    write, waiting = getattr(writer, name), []

    def late(*arguments):
        while waiting:
            write(*waiting.pop())
        waiting.append(arguments)

    setattr(writer, name, late)


def write_moves_twice():
    add = Store.add_moves
    Store.add_moves = lambda store, game, moves, version: add(store, game, moves * 2, version)


def restore_by_halves():
    first = "INSERT INTO main.games"
    replacement._TAKE = replacement._TAKE.replace(first, GAP + first)


@pytest.mark.parametrize(
    ("during", "planted"),
    [
        ("play", {"fault": partial(write_late, "add_moves")}),
        ("play", {"fault": write_moves_twice}),
        ("enrolment", {"fault": partial(write_late, "enrol")}),
        ("restore", {"fault": restore_by_halves}),
        ("migration", {"migration": kills.NEXT_MIGRATION + GAP}),
    ],
    ids=["late move", "doubled move", "late sticker", "half a restore", "half a migration"],
)
def test_the_trial_finds_a_planted_fault(during, planted, tmp_path, record_property):
    record_property("figure", "until it is found")
    with pytest.raises(AssertionError, match=r"lost, doubled|ran twice"):
        kill(DURING[during][1], 100, tmp_path, **planted)
