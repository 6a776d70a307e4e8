"""Kills the teacher's room while it saves classes, starts lessons, takes results and erases."""

import itertools
from contextlib import closing
from functools import cache, partial
from random import Random

import pytest
from msgspec.structs import replace

from companion.classroom.database import FILE_NAME, ClassDatabase
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.lessons import Lessons
from companion.classroom.plan import Plan, SeatingPlan
from companion.store import files
from tests.clock import FakeClock
from tests.companion.classroom.school import A_WINS_A_ROUND, School
from tests.trials import times
from tests.trials.kills import kill_during
from tests.trials.test_kills import kill, write_late

TABLES = ("one", "two", "three")
SECONDS_A_STEP = 40  # so that good copies are written meanwhile


@cache
def a_result():
    school = School()
    school.start(game="duel", one_round=True)
    school.play(*A_WINS_A_ROUND)
    return school.lesson_clients["table-1"].unsent_results()[0]


def teach(runner, chance):
    """Yields after every step."""
    for table_id in TABLES:
        yield runner.tables.add(table_id, "pi")
    for number in itertools.count():
        class_id = runner.classes.add(
            f"{number}b", [(f"Child {number}.{n}.", None) for n in range(7)]
        )
        yield
        pupils = [pupil.id for pupil in runner.classes.pupils(class_id)]
        seating = SeatingPlan({at: tuple(pupils[n:6:3]) for n, at in enumerate(TABLES)}, pupils[6])
        yield runner.start(class_id, Plan("duel", minutes=200), seating)
        for _ in range(4):  # some arrive twice, or late
            sitting = runner.round.sittings[chance.choice(TABLES)]
            result = replace(a_result(), assignment=sitting.id, revision=chance.randint(1, 3))
            yield runner.record(sitting.table_id, result)
        yield runner.add_latecomer(pupils[6], "one")
        yield runner.close()
        yield runner.next_round(seating)
        yield runner.erase_pupil(pupils[0]) if chance.random() < 0.5 else runner.end()


def steps_of(database, seed):
    clock = FakeClock()
    runner = LessonRunner(database, clock.now)
    for number, _ in enumerate(teach(runner, Random(seed))):
        yield 2 * number
        clock.sleep(SECONDS_A_STEP)
        runner.tick()  # a step too, since it saves the timer
        yield 2 * number + 1


def contents(database):
    """Without the ids and shuffles that are drawn by chance."""
    runner = LessonRunner(database)
    lessons = [
        each for class_id in runner.classes.all() for each in runner.lessons.of_class(class_id)
    ]
    return (
        [class_table.id for class_table in runner.tables.all()],
        [(name, runner.classes.pupils(key)) for key, name in runner.classes.all().items()],
        [(each.round, each.stage, each.seconds, runner.lessons.byes(each.id)) for each in lessons],
        [
            (
                sitting.round,
                sitting.table_id,
                sitting.group,
                sitting.result and sitting.result.revision,
            )
            for each in lessons
            for sitting in runner.lessons.sittings(each.id)
        ],
    )


def trial(folder, seed, fault=lambda: None):
    """The disk must hold what a twin holds after the acknowledged steps, or after one more."""
    a_result()

    def steps():
        fault()
        return steps_of(ClassDatabase(folder / FILE_NAME, mend=True), seed)

    chance = Random(seed)
    done = len(kill_during(steps, chance.randint(6, 50), chance))
    twin, allowed = ClassDatabase(":memory:"), []
    twins_steps = steps_of(twin, seed)
    for count in (done, 1):
        list(itertools.islice(twins_steps, count))
        allowed.append(contents(twin))
    with closing(ClassDatabase(folder / FILE_NAME, mend=True)) as database:
        assert contents(database) in allowed, "a step was lost, doubled or half done"
        assert database.problems == []
        database.run(files.check_whole)
        stored = b"".join(file.read_bytes() for file in folder.iterdir())
        for name, pupils in contents(database)[1]:
            assert (f"Child {name[:-1]}.0.".encode() in stored) == (len(pupils) == 7)
    return done


def test_a_kill_loses_nothing_and_doubles_nothing(tmp_path, record_property):
    steps = kill(trial, times(8), tmp_path)
    record_property("figure", f"{times(8):,} kills after {steps:,} acknowledged steps")


def start_twice():
    begin = Lessons.begin
    Lessons.begin = lambda *given: begin(*given) and begin(*given)


@pytest.mark.parametrize(
    "fault",
    [partial(write_late, "record", Lessons), start_twice],
    ids=["late result", "doubled lesson"],
)
def test_the_trial_finds_a_planted_fault(fault, tmp_path, record_property):
    record_property("figure", "until it is found")
    with pytest.raises(AssertionError, match="lost, doubled"):
        kill(trial, 100, tmp_path, fault=fault)
