"""Builds App from its parts, and runs it until it is told to stop."""

import logging
import socket
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import uvicorn

from companion.store.store import FILE_NAME, Store
from companion.table.owner import Owner
from companion.table.view import View
from companion.words.captions import captions
from firmware import link
from firmware.app.data_folder import claimed
from firmware.app.device_link import DeviceLink
from firmware.doctor.checkup import Checkup
from firmware.doctor.page import doctor_blueprint
from firmware.doctor.relay import RELAY_SOCKET, relay
from firmware.wiring import load_wiring
from web.access import Gate
from web.app import Extra, create_site
from web.home import Home

TABLE_ID = "home"

log = logging.getLogger("woodlight")


@dataclass(frozen=True)
class AppSetup:
    data: Path
    runtime: Path
    http: socket.socket
    address: str  # for people to open
    names: Sequence[str] = ()
    stickers: Mapping[str, str] = field(default_factory=dict)  # enrolled if there are none yet
    extras: Callable[[Owner], Sequence[Extra]] = lambda _owner: ()
    emulated: bool = False
    config: Path | None = None  # the wiring file, which the doctor reads afresh


def run_app(setup: AppSetup, stop: threading.Event) -> None:
    # Python hands its lock over every 5 ms by default, and a touch would wait that long each time.
    sys.setswitchinterval(0.0005)
    with claimed(setup.data):
        store = Store(setup.data / FILE_NAME)
        if not store.stickers():
            store.enrol(setup.stickers)
        owner = Owner(store, time.monotonic)
        owner.open(TABLE_ID)
        owner.watch(TABLE_ID, _Logbook())
        device = DeviceLink(setup.runtime, owner, TABLE_ID)
        wiring_file = partial(load_wiring, setup.config) if setup.config else None
        doctor = Extra(doctor_blueprint(Checkup(device.ask, time.monotonic, wiring_file)))
        site = create_site(
            Home(owner, TABLE_ID, setup.emulated), Gate(setup.names), [doctor, *setup.extras(owner)]
        )
        config = uvicorn.Config(
            site, lifespan="off", ws="none", log_config=None, access_log=False, proxy_headers=False
        )
        jobs: list[Callable[[], None]] = [
            device.attend,
            partial(relay, link.listen(setup.runtime / RELAY_SOCKET), device.ask),
            owner.keep_time,
            partial(uvicorn.Server(config).run, [setup.http]),
        ]
        print(f"Woodlight is ready. Open {setup.address}", flush=True)
        try:
            _run_together(jobs, stop)
        finally:
            owner.close()


def _run_together(jobs: Sequence[Callable[[], None]], stop: threading.Event) -> None:
    """If one job ends, so does the process: a restart is better than limping on."""
    ended = threading.Event()

    def run(job: Callable[[], None]) -> None:
        try:
            job()
        except Exception:
            if not stop.is_set():
                log.exception("App has failed")
        finally:
            ended.set()
            stop.set()

    for job in jobs:
        threading.Thread(target=run, args=(job,), daemon=True).start()
    stop.wait()
    if ended.is_set():
        sys.exit(1)


class _Logbook:
    """Logs what the players were told, and so nothing secret."""

    def __init__(self) -> None:
        self._last: View | None = None

    def __call__(self, view: View) -> None:
        last, self._last = self._last, view
        if last is None:
            return
        words = captions(view)
        if view.cue != last.cue and words.cue:
            log.info(" ".join(words.cue))
        for fault, sentence in zip(view.faults, words.faults, strict=True):
            # Only the link knows whether Device left on purpose.
            if fault not in last.faults and fault.problem != "offline":
                log.warning(sentence)
