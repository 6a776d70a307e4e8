"""The MQTT broker: Mosquitto as our child, or one that runs elsewhere."""

import logging
import os
import pwd
import shutil
import signal
import threading
from pathlib import Path

from companion.base.addresses import Address, free_port, from_here
from firmware.mqtt import messages
from firmware.mqtt.accounts import Accounts
from firmware.runtime.managed_process import ManagedProcess

USUAL_PORT = 1883
OFF_THE_PATH = ("/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin")  # of an ordinary user

SETTINGS = """\
listener {port} {host}
password_file passwords
acl_file acl
allow_anonymous false
# Or a table could throw another out, by connecting with its client id.
use_username_as_clientid true
# Retained orders hold children's names.
persistence false
max_packet_size {packet}
max_connections 500
set_tcp_nodelay true
sys_interval 0
log_dest stderr
log_type error
"""

log = logging.getLogger("woodlight")


class Broker:
    """One that somebody else runs. It learns who may do what from the two files in `folder`."""

    def __init__(self, folder: Path, address: Address) -> None:
        self.folder = folder
        self.address = address
        self._unwritten: Accounts | None = None
        self._lock = threading.RLock()

    def let_in(self, accounts: Accounts) -> None:
        """These, and nobody else. If the disk fails, it is left to `catch_up`."""
        with self._lock:
            try:
                self._write("acl", accounts.acl_file())
                self._write("passwords", accounts.password_file())
            except OSError as error:
                if self._unwritten is None:
                    log.warning("The broker's accounts cannot be written yet: %s", error)
                self._unwritten = accounts
            else:
                self._unwritten = None

    def catch_up(self) -> None:
        with self._lock:
            if self._unwritten:
                self.let_in(self._unwritten)

    def _write(self, name: str, text: str) -> None:
        """Only a change, so that the service starts on a full or read-only disk too."""
        file, draft = self.folder / name, self.folder / f"{name}.new"
        if not file.exists() or file.read_bytes() != text.encode():
            self.folder.mkdir(mode=0o700, exist_ok=True)
            draft.touch(mode=0o600)
            draft.write_text(text)
            draft.replace(file)


class OwnBroker(Broker):
    def __init__(self, folder: Path, program: str, host: str, port: int) -> None:
        super().__init__(folder, from_here(host, free_port(host, port)))
        if port not in (0, self.address.port):
            log.info("Port %s is taken, so Mosquitto listens on %s", port, self.address.port)
        self._program = program
        self._host = host
        self.child = ManagedProcess("Mosquitto", self._prepare, folder)

    def let_in(self, accounts: Accounts) -> None:
        super().let_in(accounts)
        self.child.send_signal(signal.SIGHUP)  # it also drops whoever has lost their account

    def _prepare(self) -> list[str]:
        self.address = from_here(self._host, free_port(self._host, self.address.port))
        packet = messages.MAX_BYTES + 1024  # with room for the topic
        settings = SETTINGS.format(port=self.address.port, host=self._host, packet=packet)
        if os.geteuid() == 0:  # it would become a user who can read nothing in our folder
            settings += f"user {pwd.getpwuid(0).pw_name}\n"
        self._write("mosquitto.conf", settings)
        return [self._program, "-c", "mosquitto.conf"]


def find_mosquitto() -> str | None:
    return shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), *OFF_THE_PATH]))
