"""Device on its real threads and sockets, with the test in App's place."""

import socket
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.base.errors import DeviceAway
from firmware.runtime import link

PATIENCE = 10


@contextmanager
def runtime_folder():
    """Pytest's own folders can be too long for a socket's name."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def running(device):
    """Runs `device(stop)`. Leaving stops it, and raises what it raised."""
    stop, interval = threading.Event(), sys.getswitchinterval()
    with ThreadPoolExecutor(1) as pool:
        ended = pool.submit(device, stop)
        try:
            yield ended
        finally:
            stop.set()
            sys.setswitchinterval(interval)
        ended.result(PATIENCE)


@contextmanager
def listening(runtime):
    (runtime / link.LINK_SOCKET).unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(runtime / link.LINK_SOCKET))
        listener.listen()
        listener.settimeout(PATIENCE)
        yield listener


@contextmanager
def answered(listener):
    """The connection of the next Device that calls, and its messages without the heartbeats."""
    connection, _ = listener.accept()
    connection.settimeout(PATIENCE)
    messages = link.receive(connection, link.TO_APP)
    with connection:
        yield connection, (message for message in messages if message != link.Alive())
        messages.close()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while True:
        with suppress(DeviceAway):
            if condition():
                return
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
