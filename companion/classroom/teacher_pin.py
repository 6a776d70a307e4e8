"""The teacher's PIN. Its sessions outlive a restart, so that a dashboard comes back by itself."""

import hashlib
import secrets
from collections.abc import Callable

from msgspec import Struct

from companion.auth.pin_auth import (
    IDLE_SECONDS,
    LONGEST_SECONDS,
    MOST_SESSIONS,
    Hashed,
    PinAuth,
    Sessions,
)
from companion.store.store import DEVICE_ONLY, OpenStore, Store

SESSIONS = f"{DEVICE_ONLY}sessions"
SAVE_EVERY_SECONDS = 60


class TeacherPinAuth(PinAuth):
    def __init__(
        self, store: OpenStore, now: Callable[[], float], wall_clock: Callable[[], float]
    ) -> None:
        super().__init__(store, now, open_without_pin=False)
        self._sessions = _StoredSessions(store, now(), wall_clock)


class _Session(Struct):
    salt: bytes  # of the PIN that it was opened with
    opened_at: float
    used_at: float


class _Saved(Struct):
    wall_clock: float
    now: float
    sessions: dict[str, _Session]  # by a hash of the token, which is no use to a reader


class _StoredSessions(Sessions):
    """The wall clock only tells how long the service was away: it may be set at any moment."""

    def __init__(self, store: OpenStore, now: float, wall_clock: Callable[[], float]) -> None:
        self._store = store
        self._wall_clock = wall_clock
        with store() as stored:
            self._saved = stored.load(SESSIONS, _Saved) or _Saved(wall_clock(), now, {})
        shift = now - self._saved.now - abs(wall_clock() - self._saved.wall_clock)
        for session in self._saved.sessions.values():
            session.opened_at += shift
            session.used_at += shift
        self._saved.now += shift

    def open(self, pin: Hashed, now: float) -> str:
        token = secrets.token_urlsafe(32)
        with self._store() as store:
            latest = sorted(self._saved.sessions.items(), key=lambda item: item[1].used_at)
            latest.append((_digest(token), _Session(pin.salt, now, now)))
            self._save(store, dict(latest[-MOST_SESSIONS:]), now)
        return token

    def use(self, token: str, pin: Hashed, now: float) -> bool:
        with self._store() as store:
            found = self._saved.sessions.get(_digest(token))
            if found is None or found.salt != pin.salt:
                return False
            if now - found.used_at >= IDLE_SECONDS or now - found.opened_at >= LONGEST_SECONDS:
                return False
            found.used_at = now
            if now - self._saved.now >= SAVE_EVERY_SECONDS:
                self._save(store, self._saved.sessions, now)
            return True

    def end_all(self) -> None:
        with self._store() as store:
            self._save(store, {}, self._saved.now)

    def _save(self, store: Store, sessions: dict[str, _Session], now: float) -> None:
        self._saved = _Saved(self._wall_clock(), now, sessions)
        store.save(SESSIONS, self._saved)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
