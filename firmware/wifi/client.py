"""App's line to the Wi-Fi service."""

import socket
from contextlib import suppress
from pathlib import Path

from msgspec.json import Decoder

from companion.model.wifi import Ask, Order, Reply
from firmware.runtime import link

NETWORK_SOCKET = "network.sock"  # in the runtime folder; the service listens
HOTSPOT_ADDRESS = "10.42.0.1"
PATIENCE = 2  # seconds; the service answers from memory


REQUESTS: Decoder[Ask | Order] = Decoder(Ask | Order)
_REPLIES = Decoder(Reply)


def ask(runtime: Path, request: Ask | Order) -> Reply | None:
    """None if the service is not running."""
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
        connection.settimeout(PATIENCE)
        connection.connect(str(runtime / NETWORK_SOCKET))
        link.send(connection, request)
        return next(link.receive(connection, _REPLIES), None)
    return None
