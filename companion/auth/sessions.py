"""Browsers that gave the PIN. Only in memory: after a restart, nothing could tell their age."""

import secrets
import threading
from dataclasses import dataclass

from companion.auth.hashing import Hashed

IDLE_SECONDS = 30 * 60
LONGEST_SECONDS = 8 * 60 * 60
MOST_SESSIONS = 100


@dataclass
class _Session:
    pin: Hashed  # the one it was opened with, so that it ends with that PIN
    opened_at: float
    used_at: float


class Sessions:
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
