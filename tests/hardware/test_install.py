"""The provisioning's edits, on a folder that stands for a Pi's root."""

import shutil
import subprocess
import sys

import pytest

from firmware.wiring import Wiring, load_wiring
from hardware.image import SOURCE
from hardware.image.provision import config_txt, files, software
from tests import needs

CONFIG = "# Caf\xe9\ndtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[pi5]\ndtoverlay=nospi10\n"
HOSTS = "127.0.0.1\tlocalhost\n127.0.1.1\t\traspberrypi\n10.0.0.2 raspberrypi-nas raspberrypi\n"


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "root"
    files.write(root / "boot/firmware/config.txt", CONFIG.encode("latin-1"))
    files.write(root / "etc/hostname", b"raspberrypi\n")
    files.write(root / "etc/hosts", HOSTS.encode())
    return root


def contents(root):
    return {
        str(path.relative_to(root)): path.readlink() if path.is_symlink() else path.read_bytes()
        for path in root.rglob("*")
        if not path.is_dir()
    }


def test_it_enables_the_units_and_names_the_pi(root):
    ledger = files.put_in(root, SOURCE)
    assert {"woodlight-app.service", "woodlight-device.service"} <= set(ledger.services)
    assert (root / "etc/hostname").read_text() == "woodlight\n"
    assert (root / "etc/hosts").read_text() == HOSTS.replace("\traspberrypi", "\twoodlight")
    assert load_wiring(root / "boot/firmware/woodlight.toml") == Wiring()
    assert (root / files.BROKER).readlink() == files.NOWHERE


def test_a_second_run_writes_nothing(root):
    def identities():
        return {name: (root / name).lstat()[:2] for name in contents(root)}

    files.put_in(root, SOURCE)
    files.write(root / "usr/sbin/mosquitto", b"installed by the first run")
    before = contents(root), identities()
    files.put_in(root, SOURCE)
    assert (contents(root), identities()) == before


def test_a_pi_that_its_owner_has_named_keeps_its_name(root):
    (root / "etc/hostname").write_text("burrow\n")
    files.put_in(root, SOURCE)
    assert (root / "etc/hostname").read_text() == "burrow\n"


def test_an_upgrade_keeps_what_the_owner_changed(root):
    files.put_in(root, SOURCE)
    config = root / "boot/firmware/config.txt"
    config.write_bytes(config.read_bytes().replace(b"=110", b"=117").replace(b"\n", b"\r\n"))
    shutil.copy(SOURCE / "hardware/wiring/rail.toml", root / "boot/firmware/woodlight.toml")
    (root / "etc/hostname").write_text("table-2\n")
    before = contents(root)
    files.put_in(root, SOURCE)
    assert contents(root) == before


def test_an_upgrade_removes_a_unit_that_is_no_longer_shipped(root, tmp_path):
    older = tmp_path / "older"
    software.copy_project(SOURCE, older, ("systemd", "hardware/wiring", "hardware/network"))
    (older / "systemd/woodlight-old.service").write_text("[Service]\n")
    assert "woodlight-old.service" in files.put_in(root, older).services
    files.put_in(root, SOURCE)
    assert [name for name in contents(root) if "woodlight-old" in name] == []


def test_uninstalling_leaves_only_the_owners_files(root):
    before = contents(root)
    files.put_in(root, SOURCE)
    files.take_out(root, files.put_in(root, SOURCE))
    assert contents(root) == before | {
        name: (SOURCE / sample).read_bytes() for name, sample in files.SAMPLES.items()
    }


def test_the_owners_broker_and_timers_are_left_alone(root):
    files.write(root / "usr/sbin/mosquitto", b"the owner's")
    files.write(root / files.UNITS / "fstrim.timer", b"[Timer]\n")
    ledger = files.put_in(root, SOURCE)
    assert files.BROKER not in contents(root)
    files.take_out(root, ledger)
    assert (root / files.UNITS / "fstrim.timer").read_text() == "[Timer]\n"


def test_config_txt_gets_the_hardware_guides_lines_for_every_board():
    lines = config_txt.with_woodlight(CONFIG.rstrip()).splitlines()
    assert "dtparam=audio=on" not in lines
    ours = lines[lines.index("dtoverlay=nospi10") + 2 : -1]
    assert ours == ["[all]", "dtoverlay=", *config_txt.LINES]
    guides = "".join(path.read_text() for path in SOURCE.glob("hardware/*.md"))
    assert "\n".join(config_txt.LINES) in guides


def test_config_txt_keeps_notepads_line_ends():
    notepads = CONFIG.replace("\n", "\r\n")
    changed = config_txt.with_woodlight(notepads)
    assert changed == config_txt.with_woodlight(CONFIG).replace("\n", "\r\n")
    assert config_txt.without_woodlight(changed) == notepads


def test_mfrc522_comes_without_rpi_gpio():
    whole, bare = software.requirements(SOURCE)
    assert [line.split("=")[0] for line in bare] == ["mfrc522"]
    assert any(line.startswith("rpi-ws281x") for line in whole)


def test_a_changed_source_gets_a_new_environment_and_a_stray_cache_does_not(tmp_path):
    files.write(tmp_path / "web/table/app.py", b"one")
    first = software.fingerprint(tmp_path)
    files.write(tmp_path / "web/__pycache__/app.pyc", b"stray")
    assert software.fingerprint(tmp_path) == first
    files.write(tmp_path / "web/table/app.py", b"two")
    assert software.fingerprint(tmp_path) != first


def test_the_provisioning_needs_nothing_but_python():
    command = [sys.executable, "-S", "-m", "hardware.image.provision", "--help"]
    assert "--uninstall" in subprocess.check_output(command, cwd=SOURCE, text=True)


def test_shellcheck_finds_nothing():
    shellcheck = needs.program("shellcheck", install="apt-get install shellcheck")
    scripts = [SOURCE / "hardware/install.sh", *SOURCE.glob("hardware/image/**/*.sh")]
    verdict = subprocess.run([shellcheck, *scripts], capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stdout
