"""App's end of the line to Device."""

import socket
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from companion.table.inputs import Disconnected
from companion.table.owner import Owner
from companion.table.view import View
from firmware.link import LINK_SOCKET, TO_APP, receive

SEND_BUFFER_BYTES = 512_000


def listen(runtime: Path) -> socket.socket:
    path = runtime / LINK_SOCKET
    path.unlink(missing_ok=True)
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(str(path))
    listener.listen()
    return listener


def attend(listener: socket.socket, owner: Owner, table_id: str) -> None:
    """Serves each Device that calls, one after another, for ever."""
    while True:
        connection, _ = listener.accept()
        with connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
            # First in line, so that the lights never wait for the pages.
            stop_watching = owner.watch(table_id, partial(_show, connection), first=True)
            for message in receive(connection, TO_APP):
                owner.handle(table_id, message)
            stop_watching()
        owner.handle(table_id, Disconnected())


def _show(connection: socket.socket, view: View) -> None:
    """Hangs up on a Device that has stopped reading, rather than hold up the table."""
    line = msgspec.json.encode(view) + b"\n"
    with suppress(OSError):
        if connection.send(line, socket.MSG_DONTWAIT) == len(line):
            return
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
