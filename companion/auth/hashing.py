"""What is stored in place of the PIN."""

import hashlib
import hmac
import secrets

from msgspec import Struct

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
