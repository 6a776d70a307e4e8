from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.classroom.groups import make_groups
from companion.errors import BadInput


@settings(deadline=None)
@given(st.integers(2, 36), st.sampled_from(["duel", "crossing"]), st.integers(6, 20))
def test_nobody_is_left_out_and_groups_are_even(children, game, tables):
    groups, bye = make_groups(range(children), game, tables, [], Random(1))
    sizes = sorted(map(len, groups))
    assert (sorted(sum(groups, ())), bye) == (list(range(children)), None)
    assert len(groups) <= tables
    assert 2 <= sizes[0] <= sizes[-1] <= min(6, sizes[0] + 1)


def test_over_eight_rounds_nobody_has_a_partner_or_a_bye_twice():
    earlier, byes, chance = [], Counter(), Random(1)
    for _ in range(8):
        groups, bye = make_groups(range(27), "duel", 14, earlier, chance, byes)
        earlier += groups
        byes[bye] += 1
    assert len(set(map(frozenset, earlier))) == 8 * 13
    assert len(byes) == 8


def test_too_few_tables_is_said_with_the_number_that_it_takes():
    with pytest.raises(BadInput, match="28 children need at least 5 tables"):
        make_groups(range(28), "crossing", 4, [], Random(1))
