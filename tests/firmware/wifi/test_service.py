"""The root service at its two edges: App's socket, and the programs that it runs."""

import pickle
import shlex
import socket
import sys
import threading
from pathlib import Path

import pytest

from companion.model.wifi import Ask, Forget, Join, Locate, Network, Protect, Scan
from firmware.wifi import client
from firmware.wifi.client import ask
from firmware.wifi.machine import WifiFiles
from firmware.wifi.nmcli import Nmcli, NmcliFailed, run_program
from firmware.wifi.service import serve
from hardware.image import SOURCE


@pytest.mark.parametrize(
    "order",
    [
        Join(Network("")),
        Join(Network("Home", "wpa2", "acorn cups\n[ipv4]")),
        Join(Network("Home", "wpa2", "z" * 64)),
        Join(Network("Home", "open", "acorn cups")),
        Join(Network("Home", "wpa3")),
        Join(Network("School", "peap", "chalk")),
        Join(Network("School", "peap", "chalk", "x" * 300)),
        Forget("2"),  # the cable's profile
        Protect("short"),
        Locate("--help"),
    ],
)
def test_a_bad_order_is_refused_and_nothing_is_run(listening, runtime, order):
    listening.air.commands.clear()
    reply = ask(runtime, order)
    assert reply.refusal
    assert (reply.status.busy, listening.air.commands) == (False, [])


@pytest.mark.parametrize(
    "line", [b"{", b'{"type": "reboot"}', b'{"type":"locate","country":"\xff"}']
)
def test_a_line_that_is_no_order_does_no_harm(listening, runtime, line):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(runtime / client.NETWORK_SOCKET))
        connection.sendall(line + b"\n")
    assert ask(runtime, Ask()).status == listening.status
    assert not listening.status.busy


def test_one_order_at_a_time(listening, runtime):
    assert ask(runtime, Scan()).status.busy
    assert "busy" in ask(runtime, Scan()).refusal
    listening.wait(1)
    assert not ask(runtime, Scan()).refusal


@pytest.fixture
def programs(pi, tmp_path, monkeypatch):
    """The only nmcli and iw on the PATH are fakes."""
    state = tmp_path / "air"
    state.write_bytes(pickle.dumps(pi.air))
    code = (
        f"import sys; sys.path.append({str(SOURCE)!r});"
        "from tests.firmware.wifi.fake_nmcli import main; main(sys.argv[1], sys.argv[2:])"
    )
    for name in ("nmcli", "iw"):
        command = shlex.join([sys.executable, "-ISc", code, str(state), name])
        (tmp_path / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return state


def test_the_whole_service_opens_the_hotspot_through_real_programs(pi, programs, runtime):
    config, stop = pi.root / "woodlight-wifi.txt", threading.Event()
    config.write_text("hotspot = always\ncountry = GB\nhotspot password = fox and hedgehog")
    service = threading.Thread(target=serve, args=(pi.root, config, runtime, stop))
    service.start()
    try:
        for _ in range(600):
            reply = ask(runtime, Ask())
            if (reply and reply.status.place != "starting") or stop.wait(0.1):
                break
    finally:
        stop.set()
        service.join()
    assert (reply.status.place, reply.status.hotspot) == ("hotspot", "Woodlight-6ED6")
    air = pickle.loads(programs.read_bytes())
    assert (air.country, air.profile["wifi-security.psk"]) == ("GB", "fox and hedgehog")


def test_a_programs_failure_is_told_in_its_own_words(programs):
    with pytest.raises(NmcliFailed, match="nmcli: Error: unknown connection '7'"):
        Nmcli(run_program).delete("7")
    (programs.parent / "iw").unlink()
    with pytest.raises(NmcliFailed, match="iw is not installed"):
        Nmcli(run_program).set_country("GB")


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's own table of connections")
def test_a_visit_shows_in_the_kernels_table(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as server:
        monkeypatch.setattr("firmware.wifi.machine.HTTP_PORT", server.getsockname()[1])
        assert not WifiFiles(Path("/")).visits_at("127.0.0.1")
        with socket.create_connection(server.getsockname()):
            assert WifiFiles(Path("/")).visits_at("127.0.0.1")
            assert not WifiFiles(Path("/")).visits_at("127.0.0.2")
