"""Which classroom a table belongs to. It is in no backup: a copy would be the same table twice."""

import hmac
import secrets

from msgspec import Struct

from companion.base.addresses import Address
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
