"""The command's way to the wires of a running Woodlight: App passes its probes on."""

import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from firmware.runtime import link
from firmware.runtime.probe import LEASE, DeviceReport, NoReport, Probe

RELAY_SOCKET = "doctor.sock"  # in the runtime folder; App listens

_PROBES = msgspec.json.Decoder(Probe)
_REPORTS = msgspec.json.Decoder(DeviceReport)


def relay(listener: socket.socket, ask: Callable[[Probe], DeviceReport]) -> None:
    """Answers one probe on each connection, for ever."""
    while True:
        connection, _ = listener.accept()
        with connection, suppress(OSError, NoReport):
            connection.settimeout(LEASE)
            if probe := next(link.receive(connection, _PROBES), None):
                link.send(connection, ask(probe))


def ask_through(runtime: Path, probe: Probe) -> DeviceReport:
    report: DeviceReport | None = None
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
        connection.settimeout(LEASE)
        connection.connect(str(runtime / RELAY_SOCKET))
        link.send(connection, probe)
        report = next(link.receive(connection, _REPORTS), None)
    if report is None:
        raise NoReport
    return report
