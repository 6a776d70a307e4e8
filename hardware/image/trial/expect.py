"""What the checks have in common."""

from hardware.image.programs import Failed
from hardware.image.trial.guest import Guest

APP, DEVICE = "woodlight-app", "woodlight-device"


def expect(seen: object, wanted: object) -> None:
    if seen != wanted:
        raise Failed(f"expected {wanted!r}, and saw {seen!r}")


def unit_says(guest: Guest, unit: str, name: str) -> str:
    return guest.shell(f"systemctl show --value --property {name} {unit}")


def wait_for_the_table(guest: Guest) -> None:
    guest.until(lambda: guest.http("GET", "/healthz") is not None, "the table")


def warnings(guest: Guest) -> str:
    """The status page's own sentences about what is amiss."""
    return " ".join(guest.json("/api/state")["words"]["faults"])
