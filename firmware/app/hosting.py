"""The switch that makes a table the teacher's service too: `woodlight classroom` as App's child."""

import os
import socket
import sqlite3
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from companion.auth.pin_auth import PIN, Hashed
from companion.base.addresses import free_port, from_here
from companion.base.errors import BadInput
from companion.base.language import _
from companion.games import GAMES
from companion.store.database import Closed
from companion.store.store import DEVICE_ONLY, FILE_NAME, Store
from companion.table.tables import TableContext
from firmware.mqtt import accounts
from firmware.mqtt.classroom_link import ClassroomLink
from firmware.mqtt.membership import Membership, password_for
from firmware.runtime.data_folder import claimed
from firmware.runtime.managed_process import ManagedProcess

SHARED = f"{DEVICE_ONLY}shared-pin"  # in the classroom's store: what it last got from the table
LOOK_SECONDS = 1


class SharedPin:
    """A hosted classroom has its table's PIN, until the teacher gives it one of its own."""

    def __init__(self, tables_pin: Callable[[], Hashed | None], classrooms_file: Path) -> None:
        self._tables_pin = tables_pin
        self._file = classrooms_file
        self._offered: Hashed | None = None
        self.turn = threading.Lock()  # held by whoever has the classroom's store open

    def offer(self, classroom: Store) -> None:
        pin, its_own = self._tables_pin(), classroom.load(PIN, Hashed)
        shared = classroom.load(SHARED, Hashed)
        if pin and its_own in (None, shared, pin):
            for name, stored in ((PIN, its_own), (SHARED, shared)):
                if stored != pin:
                    classroom.save(name, pin)
        self._offered = pin

    def catch_up(self) -> None:
        """The service may be running: it looks at its store for every request."""
        with self.turn:
            if self._tables_pin() != self._offered and self._file.exists():
                # A disk that fails now is tried again.
                with (
                    suppress(BadInput, sqlite3.Error),
                    closing(Store(self._file, GAMES)) as classroom,
                ):
                    self.offer(classroom)

    def follow(self, stop: threading.Event) -> None:
        """Needs a thread of its own."""
        with suppress(Closed):
            while not stop.wait(LOOK_SECONDS):
                self.catch_up()


PORT = 8081
HOSTING = f"{DEVICE_ONLY}school/hosting"


class _On(Struct):
    port: int  # kept under `demo`, so that open pages and other tables find it again


class Hosting:
    def __init__(
        self,
        context: TableContext,
        line: ClassroomLink,
        folder: Path,
        host: str,
        names: Sequence[str],
    ) -> None:
        self._context = context
        self._line = line
        self._folder = folder
        self._file = folder / FILE_NAME
        self._shared_pin = SharedPin(self._pin, self._file)
        self._stopped = threading.Event()
        self._host = host
        self._names = names
        self._lock = threading.Lock()
        self._child: ManagedProcess | None = None
        self.port: int | None = None  # None while the switch is off

    @property
    def is_up(self) -> bool:
        """A Pi takes some seconds to start it."""
        if port := self.port:
            address = from_here(self._host, port)
            with suppress(OSError), socket.create_connection((address.host, port), timeout=1):
                return True
        return False

    def resume(self) -> None:
        with self._context.store() as store:
            on = store.load(HOSTING, _On)
        if on:
            self._start(on.port)

    def switch(self, on: bool) -> None:
        """Switching off keeps the classes and their results."""
        with self._lock:
            if on and self._child is None:
                if self._pin() is None:
                    raise BadInput(_("Choose a PIN first."))
                self._start(0)
            elif self._child and not on:
                with self._context.store() as store:
                    store.forget(HOSTING)
                self.close()
                self._child = self.port = None
                self._line.leave()

    def close(self) -> None:
        self._stopped.set()
        if child := self._child:
            child.close()

    def _start(self, last_port: int) -> None:
        self.port = (last_port or free_port(self._host, 0)) if self._context.emulated else PORT
        with self._context.store() as store:
            store.save(HOSTING, _On(self.port))
        # The child imports from where App does, and not from the working folder.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._child = ManagedProcess(
            "The teacher's service", self._prepare, environment=environment
        )
        threading.Thread(target=self._child.keep_running, daemon=True).start()
        self._stopped = threading.Event()
        threading.Thread(target=self._shared_pin.follow, args=[self._stopped], daemon=True).start()

    def _prepare(self) -> list[str]:
        """While the service is not running, we can give it its PIN and our own account."""
        with (
            claimed(self._folder),
            self._shared_pin.turn,
            closing(Store(self._file, GAMES, mend=True)) as its,
        ):
            self._shared_pin.offer(its)
            known = accounts.Accounts.kept_in(its)
            with self._context.store() as store:
                password = password_for(store, known.school)
            if (with_us := known.with_table(password)) != known:
                its.save(accounts.DOCUMENT, with_us)
                if its.file.unsaved:  # it would start with no PIN, and not know this table
                    raise BadInput(f"{self._file}: {its.file.unsaved}")
            its.file.pass_on_loss()
        port = self.port = free_port(self._host, self.port or 0)
        ours, now = Membership(known.school, from_here(self._host, port)), self._line.membership
        if now is None or (now.school, now.address) != (ours.school, ours.address):
            self._line.join(ours)
        return [
            *(sys.executable, "-P", "-m", "firmware", "classroom"),
            *(f"--host={self._host}", f"--port={port}", f"--data={self._folder}"),
            *(f"--name={name}" for name in self._names),
            *(["--broker-port=0"] if self._context.emulated else []),
        ]

    def _pin(self) -> Hashed | None:
        with self._context.store() as store:
            return store.load(PIN, Hashed)
