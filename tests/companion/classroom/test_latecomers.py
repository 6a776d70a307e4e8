"""A report credits a child who joins a running game with their own part of it."""

import pytest

from companion.classroom.plan import Plan, SeatingPlan
from companion.classroom.report import lessons_of, parts_in
from companion.classroom.report_export import table_of
from companion.classroom.report_words import remarks
from tests.companion.classroom.school import A_WINS_A_ROUND, School

FOUR_TRIES_EACH = [f"turn empty-{number}" for number in (1, 2, 3, 4, 1, 2, 3, 4)]


def lesson(game):
    school = School(count=1, names=["Ada", "Bo", "Cem"])
    school.runner.start(school.class_id, Plan(game), SeatingPlan({"table-1": (1, 2)}))
    return school


def parts_after_a_stop(school):
    school.runner.close()
    school.collect()
    return parts_in(lessons_of(school.runner, school.class_id))


def rounds_and_tries(school):
    return {row[0]: tuple(row[8:10]) for row in table_of(parts_after_a_stop(school))[1:]}


@pytest.mark.parametrize("reported_before", [False, True])
def test_a_latecomer_who_has_not_moved_has_no_tries(reported_before):
    school = lesson("duel")
    school.play(*A_WINS_A_ROUND, "deal", *FOUR_TRIES_EACH)
    if reported_before:
        parts_after_a_stop(school)
        school.runner.pause(False)
    school.runner.add_latecomer(3)
    assert rounds_and_tries(school) == {"Ada": (1, 6), "Bo": (0, 3), "Cem": (0, 0)}
    late = parts_after_a_stop(school)[-1]
    assert remarks(late.game, late.side, late.pupil) == ["Joined during the game."]


def test_a_latecomer_has_the_tries_since_joining_even_after_an_undo_and_a_restart():
    school = lesson("duel")
    school.play("deal", *FOUR_TRIES_EACH)
    school.runner.add_latecomer(3)
    school.restart()
    school.play("undo", "undo", *A_WINS_A_ROUND[1:])
    assert rounds_and_tries(school) == {"Ada": (1, 5), "Bo": (0, 3), "Cem": (1, 3)}


@pytest.mark.parametrize(("moves_missed", "turns"), [(0, 2), (4, 2), (5, 1), (10, 1), (20, 0)])
def test_a_latecomer_has_the_turns_of_a_crossing_whose_cards_were_not_all_laid(moves_missed, turns):
    school = School(count=1, names=["Ada", "Bo", "Cem"])
    plan = Plan("crossing", forest=("S" + "-o" * 11 + "-H",))
    school.runner.start(school.class_id, plan, SeatingPlan({"table-1": (1, 2)}))
    moves = []
    for first in (0, 5):
        moves += [f"place meadow-{first + n} {n}" for n in range(1, 6)] + ["reveal"] * 5
    assert {school.play(move) for move in moves[:moves_missed]} <= {"ok"}
    school.runner.add_latecomer(3)
    assert {school.play(move) for move in moves[moves_missed:]} <= {"ok"}
    assert [part.share.turns for part in parts_after_a_stop(school)] == [2, 2, turns]
