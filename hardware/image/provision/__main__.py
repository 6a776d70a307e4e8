"""What hardware/install.sh runs."""

import argparse
import os
import shutil
import socket
import sys
from pathlib import Path

from hardware.image import SOURCE
from hardware.image.programs import Failed, announce, run
from hardware.image.provision import files, software

ROOT = Path("/")
DATA = Path("/var/lib/woodlight")
OTHER_DATA = (Path("/var/lib/woodlight-device"), Path("/var/lib/woodlight-network"))


def install(offline: Path | None) -> None:
    announce("Writing the units and settings")
    # First, so that the broker's service is masked before its package can start it.
    ledger = files.put_in(ROOT, SOURCE)
    software.install_packages(offline)
    run("systemd-sysusers", "woodlight.conf")
    venv = software.install_woodlight(SOURCE, offline)
    if DATA.exists():  # `sudo woodlight run` may have left it to another user
        run("chown", "--recursive", "--no-dereference", "woodlight:woodlight", DATA)
    run("systemctl", "enable", "avahi-daemon.service")
    if _is_booted():
        announce("Starting Woodlight")
        _take_hostname()
        run("systemd-tmpfiles", "--create", "woodlight.conf")
        run("systemctl", "daemon-reload")
        run("systemctl", "restart", *ledger.services)
    software.remove_all_but(venv)
    os.sync()
    print(f"Woodlight is at http://{socket.gethostname()}.local/")
    print("After a first installation, restart the Pi, so that it reads config.txt.")


def uninstall(erase_data: bool) -> None:
    if ledger := files.Ledger.read(ROOT):
        run("systemctl", "daemon-reload")
        run("systemctl", "stop", *ledger.services)
        files.take_out(ROOT, ledger)
        if files.BROKER in ledger.files and Path("/usr/sbin/mosquitto").exists():
            run("systemctl", "disable", "mosquitto.service")
        software.COMMAND.unlink(missing_ok=True)
        shutil.rmtree(software.HOME)
        run("systemctl", "daemon-reload")
        _take_hostname()
    if erase_data:
        for folder in filter(Path.exists, (DATA, *OTHER_DATA)):
            shutil.rmtree(folder)
        for name in files.SAMPLES:
            (ROOT / name).unlink(missing_ok=True)
    os.sync()
    print("Woodlight is removed." if ledger else "Woodlight is not installed.")
    if DATA.exists():
        print(f"Its games stay in {DATA}. Add --erase-data to delete them.")


def _is_booted() -> bool:
    """Not so while an image is being built."""
    return Path("/run/systemd/system").is_dir()


def _take_hostname() -> None:
    name = Path("/etc/hostname").read_text().strip()
    if name != socket.gethostname():
        socket.sethostname(name)
        run("systemctl", "try-restart", "avahi-daemon.service")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="install.sh",
        description="Install or upgrade Woodlight on a running Raspberry Pi OS. Games are kept.",
    )
    parser.add_argument("--uninstall", action="store_true", help="remove it, and keep its data")
    parser.add_argument("--erase-data", action="store_true", help="with --uninstall: keep nothing")
    # The image's build brings a folder with every .deb and wheel.
    parser.add_argument("--offline", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.erase_data and not options.uninstall:
        parser.error("--erase-data needs --uninstall")
    os.umask(0o022)
    try:
        if not (ROOT / files.BOOT / "config.txt").is_file():
            raise Failed("this is not Raspberry Pi OS: there is no /boot/firmware/config.txt")
        if os.geteuid() != 0:
            raise Failed("this needs root; run it with sudo")
        if options.uninstall:
            uninstall(options.erase_data)
        else:
            install(options.offline)
    except (Failed, OSError) as error:
        sys.exit(f"install.sh: {error}")


if __name__ == "__main__":
    main()
