"""Decides who is a grown-up. It needs a store and a clock, but no table."""

import hashlib
import hmac
import re
import secrets
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from msgspec import Struct

from companion.base.errors import BadInput
from companion.base.language import _
from companion.store.store import DEVICE_ONLY, Store

COST = 2**13  # scrypt's N. It takes 8 MB, which a Pi Zero can spare


class Hashed(Struct, frozen=True):
    salt: bytes
    cost: int
    digest: bytes

    def matches(self, pin: str) -> bool:
        return hmac.compare_digest(self.digest, _scrypt(pin, self.salt, self.cost))


def hash_pin(pin: str) -> Hashed:
    salt = secrets.token_bytes(16)
    return Hashed(salt, COST, _scrypt(pin, salt, COST))


def _scrypt(pin: str, salt: bytes, cost: int) -> bytes:
    return hashlib.scrypt(pin.encode(), salt=salt, n=cost, r=8, p=1, dklen=32)


FREE_MISSES = 2
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300
DEVICES = 32  # any further ones share a count, so that new addresses buy no new guesses
ALL_OTHERS = "*"


class Misses(Struct):
    by_device: dict[str, int] = {}


class Guesses:
    """Each device has its own count of wrong PINs, and its own wait.

    So a child who drums on one tablet does not shut the grown-ups out, and a grown-up's right PIN
    does not wipe that tablet's slate.
    """

    def __init__(self, misses: Misses, now: float) -> None:
        self.misses = misses
        # Nothing tells how long the power was off, so a wait starts over with the program.
        self._missed_at = dict.fromkeys(misses.by_device, now)

    def wait(self, device: str, now: float) -> float:
        """Seconds until this device may guess."""
        name = self._counted_as(device)
        doublings = self.misses.by_device.get(name, 0) - FREE_MISSES - 1
        if doublings < 0:
            return 0
        pause = min(FIRST_WAIT_SECONDS << doublings, LONGEST_WAIT_SECONDS)
        return max(0, self._missed_at[name] + pause - now)

    def miss(self, device: str, now: float) -> None:
        name = self._counted_as(device)
        self.misses.by_device[name] = self.misses.by_device.get(name, 0) + 1
        self._missed_at[name] = now

    def forgive(self, device: str) -> bool:
        """Says whether there was anything to forgive."""
        name = self._counted_as(device)
        self._missed_at.pop(name, None)
        return self.misses.by_device.pop(name, 0) > 0

    def _counted_as(self, device: str) -> str:
        known = self.misses.by_device
        return device if device in known or len(known) < DEVICES else ALL_OTHERS


IDLE_SECONDS = 30 * 60
LONGEST_SECONDS = 8 * 60 * 60
MOST_SESSIONS = 100


@dataclass
class _Session:
    pin: Hashed  # the one it was opened with, so that it ends with that PIN
    opened_at: float
    used_at: float


class Sessions:
    """Browsers that gave the PIN. In memory, since nothing could tell their age after a restart."""

    def __init__(self) -> None:
        self._open: dict[str, _Session] = {}
        self._lock = threading.Lock()

    def open(self, pin: Hashed, now: float) -> str:
        token = secrets.token_urlsafe(32)
        with self._lock:
            self._open[token] = _Session(pin, now, now)
            if len(self._open) > MOST_SESSIONS:
                del self._open[min(self._open, key=lambda old: self._open[old].used_at)]
        return token

    def use(self, token: str, pin: Hashed, now: float) -> bool:
        session = self._open.get(token)
        if session is None or session.pin != pin:
            return False
        if now >= min(session.used_at + IDLE_SECONDS, session.opened_at + LONGEST_SECONDS):
            return False
        session.used_at = now
        return True

    def end_all(self) -> None:
        with self._lock:
            self._open.clear()


PIN = f"{DEVICE_ONLY}pin"
MISSES = f"{DEVICE_ONLY}misses"
PLAY_LOCK = f"{DEVICE_ONLY}play-lock"


class PlayLock(Struct, frozen=True, forbid_unknown_fields=True):
    locked: bool


class NotAdmitted(Exception):
    """The PIN was wrong, or came too soon after a wrong one to be `checked` at all."""

    def __init__(self, checked: bool, wait: float) -> None:
        super().__init__()
        self.checked = checked
        self.wait = wait


def check_shape(pin: str) -> None:
    if not re.fullmatch(r"[0-9]{4,12}", pin):
        raise BadInput(_("A PIN has 4 to 12 digits."))


def forget_pin(store: Store) -> None:
    """Safe from another process: a running `PinAuth` looks at the store every time."""
    for name in (PLAY_LOCK, PIN, MISSES):
        store.forget(name)


class PinAuth:
    def __init__(
        self,
        store: Callable[[], AbstractContextManager[Store]],
        now: Callable[[], float],
        open_without_pin: bool,
    ) -> None:
        self._store = store
        self._now = now
        self._open_without_pin = open_without_pin
        self._sessions = Sessions()
        with store() as stored:
            self._guesses = Guesses(stored.load(MISSES, Misses) or Misses(), now())
        self._one_guess = threading.Lock()
        # Spares scrypt for a program that sends the PIN with every request.
        self._key = secrets.token_bytes(32)
        self._last_right = b""

    @property
    def has_pin(self) -> bool:
        return self._stored_pin() is not None

    @property
    def play_locked(self) -> bool:
        with self._store() as store:
            return store.load(PLAY_LOCK, PlayLock) == PlayLock(locked=True)

    def lock_play(self, locked: bool) -> None:
        if locked and not self.has_pin:
            raise BadInput(_("Choose a PIN first."))
        with self._store() as store:
            store.save(PLAY_LOCK, PlayLock(locked))

    def admits(self, token: str) -> bool:
        stored = self._stored_pin()
        if stored is None:
            return self._open_without_pin
        return self._sessions.use(token, stored, self._now())

    def check(self, pin: str, device: str) -> Hashed | None:
        """The stored PIN if this is it, or None if there is none. Raises `NotAdmitted`."""
        with self._one_guess:
            stored = self._stored_pin()
            if stored is None:
                return None
            if wait := self._guesses.wait(device, self._now()):
                raise NotAdmitted(checked=False, wait=wait)
            mark = hmac.digest(self._key, stored.salt + pin.encode(), "sha256")
            if not (hmac.compare_digest(mark, self._last_right) or stored.matches(pin)):
                self._guesses.miss(device, self._now())
                self._save_misses()
                raise NotAdmitted(checked=True, wait=self._guesses.wait(device, self._now()))
            self._last_right = mark
            if self._guesses.forgive(device):
                self._save_misses()
            return stored

    def unlock(self, pin: str, device: str) -> str:
        """A new session's token."""
        stored = self.check(pin, device)
        if stored is None:
            raise BadInput(_("Choose a PIN first."))
        return self._sessions.open(stored, self._now())

    def set_pin(self, pin: str, first: bool = False) -> str | None:
        """Ends every session, and gives a new one's token. A `first` PIN never replaces another."""
        check_shape(pin)
        with self._one_guess:
            if first and self.has_pin:
                return None
            hashed = hash_pin(pin)
            with self._store() as store:
                store.save(PIN, hashed)
            self._guesses = Guesses(Misses(), self._now())
            self._save_misses()
        return self._sessions.open(hashed, self._now())

    def lock_now(self) -> None:
        self._sessions.end_all()

    def _stored_pin(self) -> Hashed | None:
        with self._store() as store:
            return store.load(PIN, Hashed)

    def _save_misses(self) -> None:
        with self._store() as store:
            store.save(MISSES, self._guesses.misses)
