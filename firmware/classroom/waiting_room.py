"""Tables that have asked to be paired, and wait for the teacher."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass

from firmware.classroom.accounts import table_id_of
from firmware.classroom.pairing import Knock

PATIENCE_SECONDS = 300
SEATS = 32
SEATS_FOR_ONE_DEVICE = 8


@dataclass(frozen=True)
class Request:
    table_id: str
    code: str
    knock: Knock
    device: str  # its network address
    expires: float


class WaitingRoom:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._requests: list[Request] = []
        self._turn = threading.Lock()

    def all(self) -> list[Request]:
        return [request for request in self._requests if self._now() < request.expires]

    def find(self, table_id: str) -> Request | None:
        return next((request for request in self.all() if request.table_id == table_id), None)

    def enter(self, knock: Knock, device: str) -> bool:
        """Says whether there was room. Asking twice keeps the code, and buys no time."""
        table_id = table_id_of(knock.password)
        with self._turn:
            if self.find(table_id):
                return True
            waiting = self.all()
            alike = sum(request.device == device for request in waiting)
            if len(waiting) >= SEATS or alike >= SEATS_FOR_ONE_DEVICE:
                return False
            codes = {str(code) for code in range(1000, 10_000)} - {r.code for r in waiting}
            expires = self._now() + PATIENCE_SECONDS
            request = Request(table_id, secrets.choice([*codes]), knock, device, expires)
            self._requests = [*waiting, request]
            return True

    def dismiss(self, table_id: str) -> None:
        with self._turn:
            self._requests = [request for request in self.all() if request.table_id != table_id]
