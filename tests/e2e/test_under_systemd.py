"""Each process alone, as its unit starts it, with a socket in systemd's place."""

import re
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import pytest

from tests.e2e.demo import PATIENCE_SECONDS, until

# As root, App would become `nobody`, who may not be able to read this Python.
AS_WE_ARE = "import os; os.geteuid = lambda: 1; from firmware.cli import main; main()"


class Unit:
    def __init__(self, part, folder):
        self.systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        (folder / f"{part}.notify").unlink(missing_ok=True)
        self.systemd.bind(str(folder / f"{part}.notify"))
        self.systemd.settimeout(PATIENCE_SECONDS)
        self.log = folder / f"{part}.log"
        command = [sys.executable, "-c", AS_WE_ARE, "run", "--only", part, "--emulated"]
        command += ["--config", folder / "wiring.toml", "--runtime", folder, "--data", folder]
        env = {
            "NOTIFY_SOCKET": self.systemd.getsockname(),
            "WATCHDOG_USEC": "400000",
            "STATE_DIRECTORY": folder,
        }
        with self.log.open("w") as log:
            loopback = ["--host", "127.0.0.1", "--port", "0"]
            self.process = subprocess.Popen(command + loopback, env=env, stdout=log, stderr=log)
        assert self.systemd.recv(99) == b"READY=1"

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait(PATIENCE_SECONDS) == 0
        self.systemd.close()


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as short_enough_for_a_socket:
        yield Path(short_enough_for_a_socket)


@pytest.fixture
def start(folder):
    units = []
    yield lambda part: units.append(Unit(part, folder)) or units[-1]
    for unit in units:
        unit.process.kill()


def test_both_feed_the_watchdog_survive_a_wrong_wiring_file_and_switch_off(folder, start):
    (folder / "wiring.toml").write_text("[lights.stump]\nleds = 12\n")
    start("device").stop()
    (folder / "wiring.toml").write_text("[lights.stump]\nleds = twelve\n")
    device, app = start("device"), start("app")
    assert device.systemd.recv(99) == app.systemd.recv(99) == b"WATCHDOG=1"

    with httpx.Client(
        base_url=re.search(r"http://\S+", app.log.read_text())[0], trust_env=False
    ) as http:

        def ring():
            return http.get("api/emulator/leds").json()["zones"]["stump"]

        until(lambda: http.get("healthz").status_code == 200, "Device")
        (warning,) = http.get("api/state").json()["words"]["faults"]
        assert re.search(r"line 2 of \S*wiring.toml", warning)
        assert len(ring()) == 12, "the last good wiring"
        until(lambda: len(set(leds := ring())) == 1 and leds[0] != "#000000", "a blink")
        until(lambda: len(set(ring())) > 1, "the end of a blink")

        http.post("grown-ups/switch-off").raise_for_status()
        until(lambda: http.get("healthz").status_code == 503, "Device to leave")
        until(lambda: set(ring()) == {"#000000"}, "the dark")
