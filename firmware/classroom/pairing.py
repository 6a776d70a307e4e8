"""What a table and the teacher's service say over HTTP, to pair and to find the broker."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from firmware.classroom.addresses import Host, Port
from firmware.classroom.wire import SchoolId

PATH = "/tables/pairing"
LONGEST_NAME = 64


class Knock(Struct, frozen=True):
    format: Literal[1]
    password: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]


class BrokerAt(Struct, frozen=True):
    host: Host | None  # None: where the service is
    port: Port


class Answer(Struct, frozen=True):
    format: Literal[1]
    school: SchoolId
    standing: Literal["unknown", "waiting", "paired"]
    broker: BrokerAt
    code: Annotated[str, Meta(max_length=8)] | None = None  # while it waits
    number: int | None = None  # once it is paired
