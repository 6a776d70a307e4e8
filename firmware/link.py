"""JSON lines over a Unix socket: all that crosses between Device and App."""

import logging
import socket
from collections.abc import Iterator
from typing import Any

import msgspec

from companion.table.inputs import Input
from companion.table.view import View

LINK_SOCKET = "link.sock"  # in the runtime folder; App listens, and Device calls
MAX_LINE = 1_000_000

TO_APP: msgspec.json.Decoder[Input] = msgspec.json.Decoder(Input)
TO_DEVICE: msgspec.json.Decoder[View] = msgspec.json.Decoder(View)

log = logging.getLogger(__name__)


def send(connection: socket.socket, message: msgspec.Struct) -> None:
    connection.sendall(msgspec.json.encode(message) + b"\n")


def receive(connection: socket.socket, decoder: msgspec.json.Decoder[Any]) -> Iterator[Any]:
    """Yields messages until the other side goes away. A line that is no message is skipped."""
    try:
        with connection.makefile("rb") as lines:
            while (line := lines.readline(MAX_LINE)).endswith(b"\n"):
                try:
                    yield decoder.decode(line)
                except msgspec.DecodeError as error:
                    log.warning("Skipped a line from the other process: %s", error)
    except OSError:
        return
