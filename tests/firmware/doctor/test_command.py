"""`woodlight doctor` on a Pi that is made of files and emulated chips."""

import os
import pty
import threading
from contextlib import ExitStack, suppress
from functools import partial

import pytest

from companion.base.clock import SystemClock
from companion.games import GAMES
from companion.store.store import Store
from companion.table.tables import Tables
from firmware.app.device_link import DeviceLink
from firmware.device import pi as claim
from firmware.device.pi import run_on_pi, survey
from firmware.device.process import serve
from firmware.doctor.relay import RELAY_SOCKET, relay
from firmware.drivers.board import detect_board
from firmware.emulator.rig import Rig
from firmware.runtime import link
from firmware.runtime.probe import NoReport, Probe
from firmware.wiring import Wiring
from tests.clock import FakeClock
from tests.firmware.cli.conftest import woodlight  # noqa: F401 (a fixture)
from tests.firmware.running import eventually, running, runtime_folder

UID = "04a1b2c3d4e580"


@pytest.fixture
def runtime(monkeypatch):
    with runtime_folder() as folder:
        monkeypatch.setattr("firmware.cli.doctor.RUNTIME", folder)
        yield folder


@pytest.fixture
def rig(pi, runtime, monkeypatch):
    rig = Rig(Wiring(), clock := FakeClock())
    monkeypatch.setattr("firmware.cli.doctor.detect_board", partial(detect_board, pi))
    monkeypatch.setattr("companion.base.clock.SystemClock", lambda: clock)
    monkeypatch.setattr(claim, "BUS", pi / "dev/spidev0.0")
    monkeypatch.setattr(
        "firmware.device.pi.pi_hardware",
        lambda board, wiring: rig.hardware._replace(survey=partial(survey, board, wiring, pi)),
    )
    return rig


@pytest.fixture
def doctor(request):
    return partial(request.getfixturevalue("woodlight"), "doctor")


def line_about(title, out):
    return " ".join(next(line for line in out.splitlines() if title in line).split())


def test_without_a_terminal_it_asks_nothing_and_leaves_all_off(doctor, rig):
    rig.chips["stump"].lay([bytes.fromhex(UID)])
    status, out, err = doctor()
    assert (status, err) == (0, "")
    assert "100 of 100 reads" in line_about("Stump’s reader  ", out)
    assert line_about("Go button", out).startswith("untested")
    assert "?" not in out
    assert UID not in out
    assert not rig.chips["stump"].antenna_on
    assert set(rig.strip.frames[-1].colours) == {(0, 0, 0)}


def test_a_failure_names_the_pins_and_gives_status_1(doctor, rig):
    rig.chips["stump"].fault = "unplugged"
    status, out, _ = doctor()
    assert status == 1
    assert line_about("Stump’s reader", out).startswith("FAILED")
    assert "SDA (pin 24)" in out


def test_a_terminal_gets_the_questions(doctor, rig, monkeypatch):
    keyboard, terminal = pty.openpty()
    # No sticker; Go is dead; two skips; a typing error and a yes; then green for red.
    os.write(keyboard, b"\n1\n\n\nwhat\nyes\ngreen\nr\n")
    with open(terminal) as stdin, open(keyboard), monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr("sys.stdin", stdin)
        patch.setattr("firmware.doctor.terminal._attended", lambda: True)
        status, out, _ = doctor()
    assert status == 1
    assert "[1] Red   [2] Green" in out
    assert "pin 35" in line_about("No press arrived", out)
    assert line_about("You heard it", out).startswith("ok")
    assert 'colour_order = "RGB"' in out


def test_off_a_pi_it_points_to_the_demo(doctor, monkeypatch):
    monkeypatch.setattr("firmware.cli.doctor.detect_board", lambda: None)
    status, out, err = doctor()
    assert (status, out, err.count("\n"), "woodlight demo" in err) == (2, "", 1, True)


def test_a_pin_that_is_used_twice_is_bad_input(doctor, rig, tmp_path):
    (config := tmp_path / "wiring.toml").write_text("[buzzer]\npin = 19")
    status, _, err = doctor("--config", config)
    assert (status, err.count("\n"), "physical pin 35" in err) == (2, 1, True)


def test_it_keeps_off_wires_that_another_woodlight_has(doctor, rig):
    with claim.claimed_wires():
        status, _, err = doctor()
    assert (status, "/doctor" in err, rig.spi) == (2, True, None)
    assert doctor()[0] == 0


def test_a_woodlight_that_starts_meanwhile_waits_for_the_wires(
    rig, pi, runtime, monkeypatch, caplog
):
    served = []
    monkeypatch.setattr("firmware.device.pi.detect_board", partial(detect_board, pi))
    monkeypatch.setattr("firmware.device.pi.CLAIM_AGAIN_SECONDS", 0.01)
    monkeypatch.setattr(
        "firmware.device.pi.serve", lambda *given, faults: served.append(given[-1].set())
    )
    with ExitStack() as doctors:
        doctors.enter_context(claim.claimed_wires())
        with running(partial(run_on_pi, Wiring(), runtime)):
            eventually(lambda: "Waiting for the doctor" in caplog.text)
            assert not served
            doctors.close()
            eventually(lambda: served)


def test_it_goes_through_a_running_woodlight(doctor, rig, runtime, caplog):
    theirs = Rig(Wiring(), SystemClock())
    theirs.chips["stump"].fault = "noisy"
    tables = Tables(Store(":memory:", GAMES), GAMES, SystemClock().now)
    tables.open("home")
    device = DeviceLink(runtime, tables, "home")
    listener = link.listen(runtime / RELAY_SOCKET)
    for job in (device.attend, partial(relay, listener, device.ask)):
        threading.Thread(target=job, daemon=True).start()

    def answers():
        with suppress(NoReport):
            return device.ask(Probe("look"))

    with running(partial(serve, Wiring(), runtime, theirs.hardware)):
        eventually(answers)
        status, out, _ = doctor()
    assert (status, "garbled" in out, rig.spi) == (1, True, None)
    eventually(lambda: not answers())
    assert "without a word" not in caplog.text
