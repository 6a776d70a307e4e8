"""Device's end of the line to App."""

import socket
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.table.inputs import Input
from firmware.device.device import Device
from firmware.link import LINK_SOCKET, TO_DEVICE, receive

REDIAL = 0.025  # seconds


class _SocketLine:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection

    def send(self, message: Input) -> None:
        """Hangs up on an App that has stopped reading, rather than hold up readers and lights."""
        line = msgspec.json.encode(message) + b"\n"
        with suppress(OSError):
            if self._connection.send(line, socket.MSG_DONTWAIT) == len(line):
                return
        self.hang_up()

    def hang_up(self) -> None:
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)


class Caller:
    """Calls App whenever Device is ready and has no line, for as long as it takes."""

    def __init__(self, device: Device, runtime: Path, stop: threading.Event) -> None:
        self._device = device
        self._address = str(runtime / LINK_SOCKET)
        self._stop = stop
        self._line: _SocketLine | None = None

    def run(self) -> None:
        while not self._stop.wait(REDIAL):
            if self._device.ready:
                with socket.socket(socket.AF_UNIX) as connection:
                    self._call(connection)

    def interrupt(self) -> None:
        if self._line:
            self._line.hang_up()

    def _call(self, connection: socket.socket) -> None:
        connection.settimeout(REDIAL)  # a stalled App's queue of callers may be full
        try:
            connection.connect(self._address)
        except OSError:
            return
        connection.settimeout(None)
        self._line = _SocketLine(connection)
        if self._stop.is_set():  # `interrupt` may have come before there was a line
            return
        self._device.connect(self._line)
        for view in receive(connection, TO_DEVICE):
            self._device.show(view)
        self._device.disconnected()
