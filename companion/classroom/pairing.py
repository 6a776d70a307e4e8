"""What a table and the teacher's service say over HTTP, to pair and to find the broker."""

import hashlib
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.base.addresses import Host, Port

SchoolId = Annotated[str, Meta(pattern=r"^school-[0-9a-f]{16}\Z")]


PATH = "/tables/pairing"
LONGEST_NAME = 64


class PairRequest(Struct, frozen=True):
    format: Literal[1]
    password: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]


class BrokerAt(Struct, frozen=True):
    host: Host | None  # None: where the service is
    port: Port


class PairReply(Struct, frozen=True):
    format: Literal[1]
    school: SchoolId
    standing: Literal["unknown", "waiting", "paired"]
    broker: BrokerAt
    code: Annotated[str, Meta(max_length=8)] | None = None  # while it waits
    number: int | None = None  # once it is paired


PATIENCE_SECONDS = 300
SEATS = 32
SEATS_FOR_ONE_DEVICE = 8


@dataclass(frozen=True)
class PendingPairing:
    table_id: str
    code: str
    pair_request: PairRequest
    device: str  # its network address
    expires: float


class PendingPairings:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._requests: list[PendingPairing] = []
        self._lock = threading.Lock()

    def all(self) -> list[PendingPairing]:
        return [request for request in self._requests if self._now() < request.expires]

    def find(self, table_id: str) -> PendingPairing | None:
        return next((request for request in self.all() if request.table_id == table_id), None)

    def enter(self, pair_request: PairRequest, device: str) -> bool:
        """Says whether there was room. Asking twice keeps the code, and buys no time."""
        table_id = table_id_of(pair_request.password)
        with self._lock:
            if self.find(table_id):
                return True
            waiting = self.all()
            alike = sum(request.device == device for request in waiting)
            if len(waiting) >= SEATS or alike >= SEATS_FOR_ONE_DEVICE:
                return False
            codes = {str(code) for code in range(1000, 10_000)} - {r.code for r in waiting}
            expires = self._now() + PATIENCE_SECONDS
            request = PendingPairing(
                table_id, secrets.choice([*codes]), pair_request, device, expires
            )
            self._requests = [*waiting, request]
            return True

    def dismiss(self, table_id: str) -> None:
        with self._lock:
            self._requests = [request for request in self.all() if request.table_id != table_id]


def table_id_of(password: str) -> str:
    """A table's id follows from its password, so none can ask to be paired under another's."""
    return f"pi-{hashlib.sha256(password.encode()).hexdigest()[:20]}"
