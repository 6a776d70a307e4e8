"""Which classroom a table belongs to, and the requests by which it joins one."""

import hmac
import secrets
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPException

import msgspec
from msgspec import Struct

from companion.base.addresses import Address
from companion.base.errors import BadInput
from companion.base.language import N_, _
from companion.classroom.pairing import LONGEST_NAME, PATH, PairReply, PairRequest
from companion.store.store import DEVICE_ONLY, Store

MEMBERSHIP = f"{DEVICE_ONLY}school/membership"
_SECRET = f"{DEVICE_ONLY}school/secret"


class Membership(Struct, frozen=True):
    school: str
    address: Address  # of the teacher's service, when it last answered
    number: int | None = None  # None until the teacher approves


class _Secret(Struct):
    key: bytes


def password_for(store: Store, school: str) -> str:
    """Its own for each classroom, and always the same, so a table that returns is known again."""
    secret = store.load(_SECRET, _Secret)
    if secret is None:
        secret = _Secret(secrets.token_bytes(32))
        store.save(_SECRET, secret)
    return hmac.new(secret.key, school.encode(), "sha256").hexdigest()


PATIENCE_SECONDS = 3
MAX_ANSWER_BYTES = 4096

REFUSALS = {
    403: N_("The teacher’s service does not answer to that name. Type its IP address instead."),
    429: N_("Too many tables are waiting for the teacher."),
    503: N_("Pi tables need Mosquitto on the teacher’s computer."),
}


def enquire(address: Address, table_id: str = "") -> PairReply:
    """Like `request_pairing`, it raises `BadInput` with the cause."""
    return _ask(address, "GET", f"{PATH}?table={table_id}")


def request_pairing(address: Address, password: str) -> PairReply:
    body = PairRequest(1, password, socket.gethostname()[:LONGEST_NAME])
    return _ask(address, "POST", PATH, msgspec.json.encode(body))


def _ask(address: Address, method: str, path: str, body: bytes | None = None) -> PairReply:
    try:
        with closing(HTTPConnection(address.host, address.port, PATIENCE_SECONDS)) as line:
            line.request(method, path, body, {"Content-Type": "application/json"})
            response = line.getresponse()
            if response.status in REFUSALS:
                raise BadInput(_(REFUSALS[response.status]))
            return msgspec.json.decode(response.read(MAX_ANSWER_BYTES), type=PairReply)
    except OSError as error:
        message = _("Nothing answers at {address}. Are both on the same network?")
        raise BadInput(message.format(address=address)) from error
    except (HTTPException, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = _(
            "What answers at {address} is not a teacher’s service, or is too new for this table."
        )
        raise BadInput(message.format(address=address)) from error
