import os
import socket

import pytest

from firmware.runtime.watchdog import Watchdog


class Checks:
    """A stop event that lets the watchdog make so many checks, without waiting."""

    def __init__(self, count):
        self._answers = iter([False] * count + [True])

    def wait(self, _seconds):
        return next(self._answers)


@pytest.mark.parametrize(("running", "feeds"), [(["polling", "frames"], 4), (["polling"], 0)])
def test_it_is_fed_only_while_every_loop_comes_round(running, feeds, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        watchdog = Watchdog("polling", "frames")
        watchdog.keep(Checks(5), lambda: [watchdog.came_round(loop) for loop in running])
        systemd.sendto(b"end", "notify")
        told = list(iter(lambda: systemd.recv(99), b"end"))
    assert told == [b"READY=1"] + [b"WATCHDOG=1"] * feeds
    assert "NOTIFY_SOCKET" not in os.environ
