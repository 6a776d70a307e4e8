"""The topics and messages between the teacher and a Pi table. See docs/reference/mqtt.md."""

import logging
import re
from typing import Any, Literal

import msgspec
from msgspec import Struct

from companion.base.errors import BadInput
from companion.classroom.messages import Orders, Report
from companion.games import GAMES
from companion.model.lesson import Count, Id, Result
from companion.words.names import ANIMALS

FORMAT = 1
MAX_BYTES = 16_384
MAX_DEPTH = 12
LARGEST_FIGURE = 1_000_000  # of rounds, points and the like


log = logging.getLogger("woodlight")


class Online(Struct, frozen=True):
    online: bool


class Undo(Struct, frozen=True):
    version: Count


class Helped(Struct, frozen=True):
    """The teacher has answered the children's call."""


class Receipt(Struct, frozen=True):
    assignment: Id
    revision: Count


class _Envelope(Struct):
    format: Literal[1]
    body: msgspec.Raw


Message = Online | Report | Result | Orders | Undo | Helped | Receipt
Kinds = dict[str, type[Message]]  # by a topic's last level

FROM_A_TABLE: Kinds = {"presence": Online, "report": Report, "result": Result}
TO_A_TABLE: Kinds = {"orders": Orders, "undo": Undo, "helped": Helped, "receipt": Receipt}
TEACHER = "teacher"  # stands where a table's id would, in the topic of the service's presence

_LEVELS = {shape: level for level, shape in (FROM_A_TABLE | TO_A_TABLE).items()}
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")


def topic(school: str, party: str, shape: type[Message]) -> str:
    return f"woodlight/{school}/{party}/{_LEVELS[shape]}"


def topics_for(school: str, table_id: str) -> list[str]:
    """All that a table listens to."""
    own = [topic(school, table_id, shape) for shape in TO_A_TABLE.values()]
    return [*own, topic(school, TEACHER, Online)]


def topics_from(school: str, table_id: str) -> list[str]:
    return [topic(school, table_id, shape) for shape in FROM_A_TABLE.values()]


def encode(message: Message) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "body": message})


def read(school: str, address: str, payload: bytes) -> tuple[str, Message] | None:
    """Whose topic it came on, and the message. One that is no good is logged, and gives None."""
    if not payload:  # clears a retained message
        return None
    try:
        match address.split("/"):
            case ["woodlight", ours, party, level] if ours == school and level in _LEVELS.values():
                return party, _decode(payload, (FROM_A_TABLE | TO_A_TABLE)[level])
        raise BadInput("not one of this classroom's topics")
    except (BadInput, msgspec.DecodeError, UnicodeDecodeError) as error:
        log.warning("Dropped a message on %.100r: %.200r", address, str(error))
        return None


def _decode(payload: bytes, shape: type[Message]) -> Message:
    if len(payload) > MAX_BYTES:
        raise BadInput(f"larger than {MAX_BYTES} bytes")
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub(b"", payload)):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_DEPTH:
            raise BadInput(f"nested deeper than {MAX_DEPTH}")
    exact = GAMES.with_states(shape) if shape in (Report, Result) else shape
    body = msgspec.json.decode(payload, type=_Envelope).body
    message: Message = msgspec.json.decode(body, type=exact)
    _check_sense(message)
    return message


def _check_sense(message: Message) -> None:
    """What the types cannot say, and what the pages and the captions rely on."""
    if isinstance(message, Orders) and message.assignment:
        if any(player.animal not in ANIMALS for player in message.assignment.players):
            raise BadInput("a player's animal is unknown")
    elif isinstance(message, Report | Result):
        state = message.state
        if state:
            state.check()
        figures = (state, message.memory) if isinstance(message, Result) else state
        if not _is_in_range(msgspec.to_builtins(figures)):
            raise BadInput(f"a figure is outside 0 to {LARGEST_FIGURE}")


def _is_in_range(value: Any) -> bool:
    if isinstance(value, dict | list | tuple):
        return all(map(_is_in_range, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, int) or 0 <= value <= LARGEST_FIGURE
