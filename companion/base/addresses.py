"""Hosts and ports: as people type them, and as this computer has them."""

import ipaddress
import re
import socket
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from companion.base.errors import BadInput
from companion.base.language import _

_NAME = r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63}){0,8}"
_IPV6 = r"[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}"
_TYPED = re.compile(
    rf"(?:(?:http|mqtt)://)?(?:({_NAME})\.?|\[({_IPV6})\])(?::([0-9]{{1,5}}))?(?:/\S*)?"
)
_OWN_END = {"0.0.0.0": "127.0.0.1", "::": "::1"}

Host = Annotated[str, Meta(pattern=rf"^(?:{_NAME}|{_IPV6})\Z")]
Port = Annotated[int, Meta(ge=1, le=65535)]


class Address(Struct, frozen=True):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str, usual_port: int = 0) -> Address:
    """Takes `host:port`, or a page's whole address as a browser shows it."""
    found = _TYPED.fullmatch(text.strip().lower())
    if not found or not 0 < (port := int(found[3] or usual_port)) <= 65535:
        raise BadInput(_("An address has a host and a port, such as 192.168.8.20:8080."))
    return Address(found[1] or found[2], port)


def from_here(host: str, port: int) -> Address:
    """Where this computer reaches something of its own that listens on `host`."""
    return Address(_OWN_END.get(host, host), port)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def listening_on(host: str) -> list[str]:
    """The IPv4 addresses at which others reach something that listens on `host`, just now."""
    if host != "0.0.0.0":
        return [] if ":" in host else [host]
    import ifaddr

    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return sorted({ip for ip in found if isinstance(ip, str) and not is_loopback(ip)})


def free_port(host: str, wish: int) -> int:
    """That port if it is free, or else any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        trial = socket.create_server((host, wish), family=family)
    except OSError:
        trial = socket.create_server((host, 0), family=family)
    with trial:
        return int(trial.getsockname()[1])
