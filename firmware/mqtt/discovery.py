"""Zeroconf: the teacher's service announces itself, and a table looks for it.

Both stay on the interfaces that their own pages are served on.
"""

import logging
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import zeroconf
from zeroconf import DNSQuestionType, ServiceBrowser, ServiceInfo, Zeroconf

from companion.base.addresses import Address, listening_on

KIND = "_woodlight._tcp.local."
# An answer by unicast may go to another program that shares the port, such as Avahi.
ALOUD = DNSQuestionType.QM
LOOK_SECONDS = 2  # a responder that has just spoken waits for a second
RECHECK_SECONDS = 5  # Wi-Fi may come up, or change, long after the start
MOST_FOUND = 20

log = logging.getLogger("woodlight")


@dataclass(frozen=True)
class Found:
    name: str  # of the teacher's computer
    address: Address


class Announcer:
    def __init__(self, school: str, host: str, port: int) -> None:
        self._school = school
        self._host = host
        self._port = port
        self._closed = threading.Event()

    def run(self) -> None:
        """Until `close`. Needs a thread of its own."""
        while not self._closed.is_set():
            addresses = listening_on(self._host)
            with _open_zeroconf(addresses) as mdns:
                if mdns:
                    self._announce(mdns, addresses)
                while not self._closed.wait(RECHECK_SECONDS):
                    if addresses != listening_on(self._host):
                        break

    def close(self) -> None:
        self._closed.set()

    def _announce(self, mdns: Zeroconf, addresses: list[str]) -> None:
        service = ServiceInfo(
            KIND,
            f"{self._school}.{KIND}",
            self._port,
            properties={"name": socket.gethostname()},
            server=f"{self._school}.local.",
            parsed_addresses=addresses,
        )
        # The name is random, so only what is remembered of an earlier run could clash with it.
        try:
            mdns.register_service(service, cooperating_responders=True)
        except zeroconf.Error as error:
            log.warning("The classroom could not announce itself: %r", error)


def look_around(host: str) -> list[Found]:
    names: set[str] = set()

    def note(name: str, **_details: object) -> None:
        if len(names) < MOST_FOUND:
            names.add(name)

    with _open_zeroconf(listening_on(host)) as mdns:
        if mdns is None:
            return []
        browser = ServiceBrowser(mdns, KIND, handlers=[note], question_type=ALOUD)
        time.sleep(LOOK_SECONDS)
        browser.cancel()
        return [found for name in sorted(names) for found in _resolve(mdns, name, seconds=0.2)]


def look_for(school: str, host: str) -> list[Found]:
    with _open_zeroconf(listening_on(host)) as mdns:
        return _resolve(mdns, f"{school}.{KIND}", LOOK_SECONDS) if mdns else []


def _resolve(mdns: Zeroconf, name: str, seconds: float) -> list[Found]:
    with suppress(zeroconf.Error):
        service = mdns.get_service_info(KIND, name, int(seconds * 1000), ALOUD)
        if service and service.port:
            label = service.decoded_properties.get("name") or ""
            hosts = service.parsed_addresses(zeroconf.IPVersion.V4Only)[:4]
            return [Found(label, Address(host, service.port)) for host in hosts]
    return []


@contextmanager
def _open_zeroconf(addresses: list[str]) -> Iterator[Zeroconf | None]:
    """None where there is no multicast to be had. A typed address still works there."""
    mdns = None
    try:
        mdns = Zeroconf(interfaces=addresses) if addresses else None
    except (OSError, RuntimeError) as error:
        log.warning("Zeroconf is not available: %s", error)
    try:
        yield mdns
    finally:
        if mdns:
            mdns.close()
