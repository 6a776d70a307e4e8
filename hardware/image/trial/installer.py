"""hardware/install.sh on the running system, with the sources and wheels on a second disk."""

from hardware.image.trial.expect import expect, wait_for_the_table
from hardware.image.trial.guest import Guest

INSTALL = "sh /mnt/woodlight/hardware/install.sh --offline /mnt/packages"
WIRING = "/boot/firmware/woodlight.toml"
OWNERS_LINE = "# the owner was here"


def upgrade_keeps_the_game(guest: Guest) -> None:
    """install.sh upgrades Woodlight, and keeps the game and the owner's wiring file"""
    guest.http("POST", "/api/game", {"game": "duel"})
    guest.http("POST", "/api/moves", {"move": "deal"})
    game = guest.json("/api/state")["state"]
    guest.shell("mount -o ro LABEL=payload /mnt")
    guest.shell(f"echo '{OWNERS_LINE}' >>{WIRING}")
    guest.shell(INSTALL)
    wait_for_the_table(guest)
    expect(guest.http("GET", "/static/release.txt"), "newer\n")
    expect(guest.json("/api/state")["state"], game)
    expect(guest.shell(f"tail -n 1 {WIRING}"), OWNERS_LINE)
    expect(guest.shell("ls -d /opt/woodlight/venv-* | wc -l"), "1")


def second_run_changes_nothing(guest: Guest) -> None:
    """a second run of install.sh changes no file"""
    guest.shell(f"touch /run/before; {INSTALL}")
    folders = "/boot/firmware /etc /opt /usr/local"
    expect(guest.shell(f"find {folders} ! -type d -newer /run/before"), "")
    wait_for_the_table(guest)


def uninstall_keeps_the_data(guest: Guest) -> None:
    """--uninstall removes Woodlight and keeps its data, until --erase-data"""
    guest.shell(f"{INSTALL} --uninstall")
    expect(guest.shell("ps -o pid= -u woodlight; ls /opt /usr/local/bin | grep woodlight; :"), "")
    expect(guest.shell("grep -ci woodlight /boot/firmware/config.txt; :"), "0")
    guest.shell(f"ls /var/lib/woodlight/* {WIRING}")
    guest.shell(f"{INSTALL} --uninstall --erase-data")
    guest.shell(f"test ! -e /var/lib/woodlight && test ! -e {WIRING}")
