"""Builds App from its parts, and runs it until it is told to stop."""

import gc
import logging
import socket
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from companion.store.store import FILE_NAME, Store
from companion.table.owner import Owner
from companion.table.view import View
from companion.words.captions import captions
from companion.words.language import speaking
from firmware import link, school_line
from firmware.app.data_folder import claimed
from firmware.app.device_link import DeviceLink
from firmware.app.power import power_blueprint
from firmware.app.speaker import Speaker
from firmware.doctor.checkup import Checkup
from firmware.doctor.page import doctor_blueprint
from firmware.doctor.relay import RELAY_SOCKET, relay
from firmware.http_job import http_job
from firmware.jobs import Job, run_together
from firmware.network.page import wifi_blueprint
from firmware.network.probes import answering_probes
from firmware.watchdog import Watchdog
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
    watchdog = Watchdog("pages", "table")
    with claimed(setup.data):
        store = Store(setup.data / FILE_NAME, mend=True)
        if not store.stickers():
            store.enrol(setup.stickers)
        owner = Owner(store, time.monotonic)
        owner.open(TABLE_ID)
        owner.watch(TABLE_ID, _Logbook())
        if not setup.emulated:
            owner.watch(TABLE_ID, Speaker())
        device = DeviceLink(setup.runtime, owner, TABLE_ID)
        wiring_file = partial(load_wiring, setup.config) if setup.config else None
        doctor = Extra(doctor_blueprint(Checkup(device.ask, time.monotonic, wiring_file)))
        power = Extra(power_blueprint(device.shut_down))
        extras = [doctor, power, Extra(wifi_blueprint(setup.runtime)), *setup.extras(owner)]
        home, host = Home(owner, TABLE_ID, setup.emulated), setup.http.getsockname()[0]
        school, hang_up = school_line.attach(home, setup.data, host, setup.names)
        site = create_site(home, Gate(setup.names), [*extras, Extra(school)])
        jobs: list[Job] = [
            device.attend,
            partial(relay, link.listen(setup.runtime / RELAY_SOCKET), device.ask),
            owner.keep_time,
            http_job(answering_probes(site), setup.http, partial(watchdog.came_round, "pages")),
        ]

        def try_the_table() -> None:
            with owner.table(TABLE_ID):
                watchdog.came_round("table")

        gc.freeze()  # or each full collection would hold a touch up, to go through every module
        print(f"Woodlight is ready. Open {setup.address}", flush=True)
        try:
            run_together(jobs, stop, partial(watchdog.keep, stop, try_the_table))
        finally:
            hang_up()
            owner.close()


class _Logbook:
    """Logs what the players were told, and so nothing secret."""

    def __init__(self) -> None:
        self._last: View | None = None

    def __call__(self, view: View) -> None:
        last, self._last = self._last, view
        if last is None:
            return
        with speaking("en"):  # a page's move arrives in that page's language
            words = captions(view)
        if view.cue != last.cue and words.cue and not view.in_lesson:  # it may name a pupil
            log.info(" ".join(words.cue))
        for fault, sentence in zip(view.faults, words.faults, strict=True):
            # Only the link knows whether Device left on purpose.
            if fault not in last.faults and fault.problem != "offline":
                log.warning(sentence)
