import pytest

from companion.classroom.plan import Plan
from tests.companion.classroom.school import School

PLANS = [Plan("crossing"), Plan("duel"), Plan("duel", one_round=True)]


def school_of(children, tables):
    return School(tables, names=[f"Child{number}" for number in range(children)])


def moved(before, after):
    return {
        p for at, group in before.groups.items() for p in {*group} - {*after.groups.get(at, ())}
    }


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("children", [8, 9, 14])
def test_an_absentee_moves_one_other_child_at_most(plan, children):
    school = school_of(children, tables=4)
    before = school.runner.seater.propose(school.class_id, plan)
    assert school.runner.seater.propose(school.class_id, plan, keep=before) == before
    for away in school.pupils:
        after = school.runner.seater.propose(school.class_id, plan, [away], keep=before)
        assert sorted([away, *after.everyone()]) == school.pupils
        assert len(moved(before, after) - {away}) <= 1
        assert min(map(len, after.groups.values())) >= 2


@pytest.mark.parametrize("plan", PLANS)
def test_a_table_that_goes_or_comes_moves_only_its_own_children(plan):
    school = school_of(12, tables=4)
    before = school.runner.seater.propose(school.class_id, plan)
    school.runner.tables.set_online("table-2", False)
    asleep = school.runner.seater.propose(school.class_id, plan, keep=before)
    assert moved(before, asleep) == {*before.groups["table-2"]}
    school.runner.tables.set_online("table-2", True)
    awake = school.runner.seater.propose(school.class_id, plan, keep=asleep)
    assert moved(asleep, awake) == {*awake.groups["table-2"]}
    assert [len(group) for group in awake.groups.values()] == [3] * 4
