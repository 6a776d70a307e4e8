"""A freshly flashed card, on a computer with nothing wired to it."""

from hardware.image.trial.expect import (
    APP,
    DEVICE,
    expect,
    unit_says,
    wait_for_the_table,
    warnings,
)
from hardware.image.trial.guest import Guest

WIRING = "/boot/firmware/woodlight.toml"
# As Imager would leave it, with a last step that hangs the first time.
OWNERS_SETTINGS = """#cloud-config
hostname: burrow
manage_etc_hosts: true
runcmd:
  - test -e /root/begun || { touch /root/begun; sync; touch /run/half-way; sleep infinity; }
  - touch /root/finished
"""


def units_come_up(guest: Guest) -> None:
    """the units come up by themselves, and the page answers as woodlight.local"""
    wait_for_the_table(guest)
    expect("Woodlight" in guest.http("GET", "/setup"), True)  # a new table begins there
    guest.until(lambda: guest.shell("ls /var/lib/cloud/first-boot-done"), "cloud-init")
    expect(guest.shell("systemctl list-units --failed --no-legend"), "")
    for unit in guest.shell(
        "cd /etc/systemd/system/multi-user.target.wants; ls woodlight*"
    ).split():
        expect((unit, unit_says(guest, unit, "ActiveState")), (unit, "active"))
        expect((unit, unit_says(guest, unit, "NRestarts")), (unit, "0"))
    expect(guest.shell(f"ps -o user:20= -p {unit_says(guest, APP, 'MainPID')}"), "woodlight")
    guest.shell("journalctl --unit avahi-daemon --grep 'Host name is woodlight.local'")


def nobody_can_log_in(guest: Guest) -> None:
    """only port 80 is open: neither SSH nor the system's broker runs"""
    listening = guest.shell("ss --tcp --listening --numeric --no-header | awk '{print $4}'")
    expect(listening.split(), ["0.0.0.0:80"])


def missing_reader_is_named(guest: Guest) -> None:
    """with no reader, the page says so"""
    guest.until(lambda: "The stump’s reader" in warnings(guest), "a warning")
    print(f"  The page: {warnings(guest)}")


def wiring_mistake_is_named(guest: Guest) -> None:
    """a mistake in the wiring file is shown with its line, and nothing restarts"""
    guest.shell(f"cp {WIRING} /run/wiring; printf 'format = 1\\r\\n[lihgts]\\r\\n' >{WIRING}")
    guest.shell(f"systemctl restart {APP} {DEVICE}")
    guest.until(lambda: "line 2" in warnings(guest), "the line")
    guest.shell("sleep 45")  # longer than either watchdog waits
    expect([unit_says(guest, unit, "NRestarts") for unit in (APP, DEVICE)], ["0", "0"])
    guest.shell(f"cp /run/wiring {WIRING}")


def wait_for_the_middle(guest: Guest) -> None:
    guest.until(lambda: guest.shell("ls /run/half-way"), "the middle of the first boot")


def first_boot_is_finished(guest: Guest) -> None:
    """a first boot that was cut off is finished by the next, with the owner's host name"""
    guest.until(lambda: guest.shell("ls /root/finished"), "the owner's last step")
    guest.headers["Host"] = "burrow.local"
    wait_for_the_table(guest)
