"""The service's files on the computer. Only what the page was told to keep goes to the card."""

import hashlib
import logging
import socket
import struct
from pathlib import Path

import msgspec

from firmware.wifi.keyfiles import write_secret

PROFILES = "NetworkManager/system-connections"
HTTP_PORT = 80
NO_PROOF = ("03", "0A")  # states in /proc/net/tcp: half open, and listening

log = logging.getLogger("woodlight")


class WifiChoices(msgspec.Struct):
    """Made on the page."""

    country: str = ""
    hotspot_password: str = ""


class WifiFiles:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._choices = root / "var/lib/woodlight-network/choices.json"

    def hotspot_name(self) -> str:
        """Tables in one room must be told apart."""
        identity = (self._root / "etc/machine-id").read_bytes()
        return f"Woodlight-{hashlib.sha256(identity).hexdigest()[:4].upper()}"

    def choices(self) -> WifiChoices:
        try:
            return msgspec.json.decode(self._choices.read_bytes(), type=WifiChoices)
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            log.warning("%s is damaged, so the page's choices start afresh", self._choices)
        return WifiChoices()

    def save(self, choices: WifiChoices) -> None:
        write_secret(self._choices, msgspec.json.encode(choices).decode())

    def add_until_restart(self, uuid: str, profile: str) -> None:
        """A profile in memory, which a restart forgets."""
        write_secret(self._profile("run", uuid), profile)

    def take_back(self, uuid: str = "*") -> None:
        pattern = self._profile("run", uuid)
        for path in pattern.parent.glob(pattern.name):
            path.unlink()

    def keep(self, uuid: str, profile: str) -> None:
        write_secret(self._profile("etc", uuid), profile)
        self.take_back(uuid)

    def visits_at(self, address: str) -> set[str]:
        """The connections that have lately reached the pages at this address of ours."""
        if not address:
            return set()
        ours = f"{struct.unpack('=I', socket.inet_aton(address))[0]:08X}:{HTTP_PORT:04X}"
        rows = map(str.split, (self._root / "proc/net/tcp").read_text().splitlines()[1:])
        return {row[2] for row in rows if row[1] == ours and row[3] not in NO_PROOF}

    def _profile(self, top: str, uuid: str) -> Path:
        return self._root / top / PROFILES / f"woodlight-{uuid}.nmconnection"
