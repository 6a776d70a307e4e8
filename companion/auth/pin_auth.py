"""Decides who is a grown-up. It needs a store and a clock, but no table."""

import hmac
import re
import secrets
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from msgspec import Struct

from companion.auth.guesses import Guesses, Misses
from companion.auth.hashing import Hashed, hash_pin
from companion.auth.sessions import Sessions
from companion.base.errors import BadInput
from companion.base.language import _
from companion.store.store import DEVICE_ONLY, Store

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
    """Safe from another process: a running keeper looks at the store every time."""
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
