import json
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.classroom.messages import Assignment, Orders, Report
from companion.games.crossing.rules import CrossingState
from companion.games.duel.rules import DuelState
from companion.model.lesson import Result
from companion.model.settings import Player
from firmware.mqtt import messages
from tests.fuzz.odd import tries

GAME = "0" * 36
DUEL = DuelState("turn", 1, "a", {"a": 0, "b": 1}, {"a": 0, "b": 0}, None)
CROSSING = CrossingState("plan", (0, 1), 30, 1, 1, (1, 2), (), None, None, None)
MESSAGES = [
    messages.Online(True),
    Report(7, "turn", GAME, DUEL),
    Result(GAME, 3, CROSSING, False),
    Orders(Assignment(GAME, {"game": "duel"}, (Player("seat-a", 'Zoë "[[[" ' * 9),))),
    messages.Undo(7),
    messages.Helped(),
    messages.Receipt(GAME, 3),
]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def read(payload, like):
    return messages.read("s", messages.topic("s", "oak", type(like)), payload)


@pytest.mark.parametrize("message", MESSAGES, ids=lambda message: type(message).__name__)
def test_each_message_arrives_as_it_was_sent(message):
    assert read(messages.encode(message), message) == ("oak", message)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        (b'"format":1', b'"format":2', "format"),
        (b'"a":0,"b":1', b'"a":0', "two seats"),
        (b'"round":1', b'"round":1' + b"0" * 30, "outside"),
        (b'"faulty"', b'"x":' + b"[" * 11 + b"]" * 11 + b',"faulty"', "deeper"),
        (b'"faulty"', b" " * messages.MAX_BYTES + b'"faulty"', "larger"),
    ],
    ids=["newer", "one seat", "huge figure", "deep", "large"],
)
def test_a_bad_message_is_dropped_with_its_cause(good, bad, cause, caplog):
    assert read(messages.encode(MESSAGES[1]).replace(good, bad), MESSAGES[1]) is None
    assert cause in caplog.text


def test_orders_with_an_animal_that_cannot_be_drawn_are_dropped():
    assert read(messages.encode(MESSAGES[3]).replace(b"seat-a", b"dragon"), MESSAGES[3]) is None


@pytest.mark.parametrize("topic", ["", "woodlight/other/oak/presence", "woodlight/s/oak/x"])
def test_a_foreign_topic_is_dropped(topic, caplog):
    assert messages.read("s", topic, messages.encode(MESSAGES[0])) is None
    assert "not one of this classroom" in caplog.text


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@tries(300)
@given(st.sampled_from(MESSAGES), st.data())
def test_whatever_is_put_into_a_message_it_is_dropped_or_is_sound(message, data):
    envelope = json.loads(messages.encode(message))
    holder, key = data.draw(st.sampled_from([*places(envelope)]))
    holder[key] = data.draw(ANYTHING)
    whole = messages.encode(message)
    cut = data.draw(st.integers(0, len(whole)))
    spliced = whole[:cut] + data.draw(st.binary(max_size=8)) + whole[cut + 1 :]
    for payload in (json.dumps(envelope).encode(), spliced):
        if heard := read(payload, message):
            assert read(messages.encode(heard[1]), message) == heard


def test_the_manual_names_every_topic_and_field():
    manual = (Path(__file__).parents[3] / "docs/reference/mqtt.md").read_text()
    for level, shape in (messages.FROM_A_TABLE | messages.TO_A_TABLE).items():
        row = re.search(rf"^\| `TABLE/{level}`.*", manual, re.MULTILINE)[0]
        assert all(f"`{field.name}`" in row for field in msgspec.structs.fields(shape)), level
