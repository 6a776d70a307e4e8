from itertools import product

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.base.errors import BadInput
from companion.model.settings import Layout, Run
from companion.show.wizard import Built, step
from tests.companion.show.grown_up import SPARE, answer_all, part, wire_of


def lines(corner, by_rows, serpentine, columns=8, rows=8, between=0, at_turns=0):
    xs, ys = range(columns)[:: corner[0]], range(rows)[:: corner[1]]
    strung = [[y * columns + x for x in xs] for y in ys]
    strung = strung if by_rows else list(zip(*strung, strict=True))
    wire = []
    for number, line in enumerate(strung):
        for place in line[::-1] if serpentine and number % 2 else line:
            wire += [("forest", place), *[SPARE] * between]
        wire += [SPARE] * at_turns
    return wire[: len(wire) - between - at_turns]


PATTERNS = list(product(product((1, -1), repeat=2), (True, False), (True, False)))


@pytest.mark.parametrize(("columns", "rows"), [(8, 8), (5, 3), (2, 2), (16, 16)])
def test_four_questions_find_any_matrix(columns, rows):
    for pattern in PATTERNS:
        wire = lines(*pattern, columns, rows)
        runs, answers = answer_all(Built(forest="matrix", columns=columns, rows=rows), wire)
        assert (wire_of(runs), len(answers)) == (wire, 4)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_string_may_have_spare_leds_at_its_start_between_trees_and_at_its_turns(pattern):
    wire = [SPARE, SPARE, *lines(*pattern, between=1, at_turns=2)]
    runs, answers = answer_all(Built(forest="string"), wire)
    assert (wire_of(runs), len(answers)) == (wire, 10)


@pytest.mark.parametrize("spare_at", [4, 30, 62])
def test_a_string_that_breaks_its_pattern_is_asked_for_tree_by_tree(spare_at):
    wire = lines((1, 1), by_rows=True, serpentine=True)
    wire.insert(spare_at, SPARE)
    runs, answers = answer_all(Built(forest="string"), wire)
    assert "elsewhere" in answers
    assert wire_of(runs) == wire


@settings(max_examples=20, deadline=None)
@given(st.permutations([*part("forest", range(19)), *[SPARE] * 5]))
def test_any_stringing_takes_a_tap_for_each_led(wire):
    wire = [*wire, ("forest", 19)]
    runs, answers = answer_all(Built(forest="one_by_one", columns=5, rows=4), wire)
    assert (wire_of(runs), len(answers)) == (wire, 25)


def test_some_trees_may_have_no_led():
    wire = part("forest", [5, 0, 63])
    assert answer_all(Built(forest="one_by_one"), wire) == (
        (Run("forest", 8, 8, (5, 0, 63)),),
        [5, 0, 63, "enough"],
    )


@pytest.mark.parametrize("count", [4, 7, 12, 16, 24])
def test_a_ring_may_lie_any_way_under_the_lid(count):
    for first, turn in product(range(count), (1, -1)):
        wire = part("stump", [(first + turn * led) % count for led in range(count)])
        assert wire_of(answer_all(Built(stump=count), wire)[0]) == wire


def test_the_light_walks_round_the_ring_both_ways():
    walks = (["last"], ["last", "next"], ["next"] * 13)
    assert [step(Built(stump=12), walk).led for walk in walks] == [11, 0, 1]


def test_parts_may_come_in_any_order_with_spare_leds_between_them():
    wire = [
        *part("sunset", range(9, -1, -1)),
        *lines((-1, 1), by_rows=False, serpentine=True),
        *[SPARE] * 3,
        *part("slots", range(6, -1, -1)),
        *part("stump", range(12)),
    ]
    built = Built(stump=12, sunset=10, slots=7, forest="string")
    assert wire_of(answer_all(built, wire)[0]) == wire


def test_a_table_with_no_lights_is_asked_nothing():
    assert step(Built(), []) == ()


def test_an_answer_that_was_not_on_offer_is_refused():
    with pytest.raises(BadInput, match="does not fit"):
        step(Built(forest="one_by_one"), [3, 3])


@pytest.mark.parametrize(
    ("built", "answers"),
    [
        (Built(stump=300, sunset=300, slots=1), []),
        (Built(forest="one_by_one"), ["skip"] * 600),
        (Built(stump=4, sunset=300), ["stump", "here", "meadow", *["skip"] * 299, "sunset", "end"]),
    ],
)
def test_a_chain_that_is_too_long_is_refused(built, answers):
    with pytest.raises(BadInput, match="more than 600 LEDs"):
        step(built, answers)


@pytest.mark.parametrize(
    ("runs", "cause"),
    [
        ([{"zone": "stump", "width": 4}] * 2, "twice"),
        ([{"zone": "stump", "width": 4, "places": [4]}], "outside the stump"),
        ([{"zone": "stump", "width": 4, "places": [-1]}], ">= 0"),
        ([{"zone": "stump", "width": 0}], ">= 1"),
        ([{"zone": "forest", "width": 20, "height": 20}], "more than 300 places"),
        ([{"zone": zone, "width": 300} for zone in ("stump", "sunset", "slots")], "600 LEDs"),
        ([{"zone": "attic", "width": 4}], "attic"),
    ],
)
def test_a_layout_that_no_wizard_made_is_refused(runs, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert({"runs": runs, "wired": 110}, Layout)
