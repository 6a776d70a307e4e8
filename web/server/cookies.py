"""Cookies that belong to one site, although a browser shares them among all ports of a host."""

import secrets
from dataclasses import dataclass

from msgspec import Struct
from werkzeug.http import parse_cookie

from companion.store.store import DEVICE_ONLY
from companion.table.tables import Tables

DOCUMENT = f"{DEVICE_ONLY}site-id"


class _Site(Struct, frozen=True):
    id: str


@dataclass(frozen=True)
class SiteCookie:
    kind: str
    site_id: str

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.site_id}"

    def read(self, header: str | None) -> str:
        """A browser that was let in before names had an id still has the bare name."""
        cookies = parse_cookie(header)
        return cookies.get(self.name) or cookies.get(self.kind, "")


def site_cookie(kind: str, tables: Tables) -> SiteCookie:
    """The id is kept with the site's data, so that it outlasts a restart and a change of port."""
    with tables.store() as store:
        site = store.load(DOCUMENT, _Site)
        if site is None:
            site = _Site(secrets.token_hex(4))
            store.save(DOCUMENT, site)
    return SiteCookie(kind, site.id)
