"""Which tablet holds which table, and the short codes that let a tablet in."""

import hashlib
import hmac
import secrets
from collections.abc import Callable

from msgspec import Struct

from companion.auth.pin_auth import Guesses, Misses
from companion.store.store import DEVICE_ONLY, OpenStore

DOCUMENT = f"{DEVICE_ONLY}tablets"
DIGITS = 4
TAKE_OVER_SECONDS = 15 * 60
FORGET_MISSES_SECONDS = 15 * 60  # longer than the longest wait


class WrongCode(Exception):
    """It was wrong, or came too soon after a wrong one to be looked at."""

    def __init__(self, wait: float) -> None:
        super().__init__()
        self.wait = wait


class _Saved(Struct, frozen=True):
    code: str
    holders: dict[str, str] = {}  # by table: a hash of its tablet's token


class Keys:
    """`holds` and `held_with` take no lock. The rest is for one thread at a time."""

    def __init__(self, store: OpenStore, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._take_overs: dict[str, tuple[str, float]] = {}  # by table: the code, and its end
        self._guesses = Guesses(Misses(), now())
        self._missed_at = now()
        with store() as stored:
            self._save(stored.load(DOCUMENT, _Saved) or _Saved(_draw_code()))

    @property
    def class_code(self) -> str:
        return self._saved.code

    @property
    def table_ids(self) -> list[str]:
        return list(self._saved.holders)

    def take_over_code(self, table_id: str) -> str:
        """It works once, and for a while after it was last asked for."""
        codes = self._open_codes()
        code = next((code for code, table in codes.items() if table == table_id), None)
        while code is None or codes.get(code, table_id) != table_id:
            code = _draw_code()
        self._take_overs[table_id] = code, self._now() + TAKE_OVER_SECONDS
        return code

    def table_for(self, code: str, device: str) -> str | None:
        """The table that this code takes over, or None for the class's code."""
        now = self._now()
        # A right code wipes no slate: every child knows the class's, and could guess on for ever.
        if now - self._missed_at >= FORGET_MISSES_SECONDS:
            self._guesses = Guesses(Misses(), now)
        codes = self._open_codes()
        if not self._guesses.wait(device, now):
            if code in codes:
                return codes[code]
            self._guesses.miss(device, now)
            self._missed_at = now
        raise WrongCode(self._guesses.wait(device, now))

    def hand_over(self, table_id: str) -> str:
        """A new token. The tablet that held the table loses it."""
        token = secrets.token_urlsafe(32)
        self._save(_Saved(self.class_code, self._saved.holders | {table_id: _digest(token)}))
        self._take_overs.pop(table_id, None)
        return token

    def forget(self, table_id: str) -> None:
        holders = {k: v for k, v in self._saved.holders.items() if k != table_id}
        self._save(_Saved(self.class_code, holders))
        self._take_overs.pop(table_id, None)

    def tablet_at(self, table_id: str) -> str:
        """Tells one holder from the next, and lets nobody in."""
        return self._saved.holders.get(table_id, "")[:8]

    def holds(self, token: str, table_id: str) -> bool:
        return hmac.compare_digest(self._saved.holders.get(table_id, ""), _digest(token))

    def held_with(self, token: str) -> str | None:
        return next((table for table in self._saved.holders if self.holds(token, table)), None)

    def _open_codes(self) -> dict[str, str | None]:
        now = self._now()
        open_now = {code: table for table, (code, end) in self._take_overs.items() if now < end}
        return {**open_now, self.class_code: None}

    def _save(self, saved: _Saved) -> None:
        with self._store() as store:
            store.save(DOCUMENT, saved)
        self._saved = saved


def _draw_code() -> str:
    """None begins with a 0, which a child might leave out."""
    return str(secrets.choice(range(10 ** (DIGITS - 1), 10**DIGITS)))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
