"""Who may use the broker: the teacher's service, and each table that the teacher approved."""

import base64
import hashlib
import secrets

from msgspec import Struct
from msgspec.structs import replace

from companion.classroom.pairing import table_id_of
from companion.store.store import DEVICE_ONLY, Store
from firmware.mqtt import messages

DOCUMENT = f"{DEVICE_ONLY}pi-tables"
ROUNDS = 101  # Mosquitto's own number. The passwords are random, so more would add nothing


class Accounts(Struct, frozen=True):
    school: str  # names this classroom, and is its service's user name
    password: str  # the service's
    hashed: str
    tables: dict[str, str]  # each table's hashed password, by its id

    @classmethod
    def kept_in(cls, store: Store) -> "Accounts":
        accounts = store.load(DOCUMENT, cls)
        if accounts is None:
            password = secrets.token_hex(32)
            accounts = cls(f"school-{secrets.token_hex(8)}", password, _hash(password), {})
            store.save(DOCUMENT, accounts)
        return accounts

    def with_table(self, password: str) -> "Accounts":
        return replace(self, tables={table_id_of(password): _hash(password)} | self.tables)

    def without(self, table_id: str) -> "Accounts":
        return replace(self, tables={k: v for k, v in self.tables.items() if k != table_id})

    def password_file(self) -> str:
        users = {self.school: self.hashed} | self.tables
        return "".join(f"{user}:{hashed}\n" for user, hashed in users.items())

    def acl_file(self) -> str:
        lines = [f"user {self.school}", f"topic readwrite woodlight/{self.school}/#"]
        for table_id in self.tables:
            lines += ["", f"user {table_id}"]
            lines += [f"topic read {topic}" for topic in messages.topics_for(self.school, table_id)]
            lines += [
                f"topic write {topic}" for topic in messages.topics_from(self.school, table_id)
            ]
        return "\n".join(lines) + "\n"


def _hash(password: str) -> str:
    """As `mosquitto_passwd` writes it."""
    salt = secrets.token_bytes(12)
    digest = hashlib.pbkdf2_hmac("sha512", password.encode(), salt, ROUNDS)
    return f"$7${ROUNDS}${base64.b64encode(salt).decode()}${base64.b64encode(digest).decode()}"
