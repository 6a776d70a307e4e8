"""The wing of the teacher's service that Pi tables join."""

import logging
import threading
from dataclasses import replace

from companion.base.addresses import Address, parse_address
from companion.base.errors import BadInput
from companion.classroom.lesson_runner import TeacherContext
from companion.store.database import RETRY_SECONDS
from firmware.mqtt.broker import USUAL_PORT, Broker, OwnBroker, find_mosquitto
from firmware.mqtt.discovery import Announcer
from firmware.mqtt.pairing import Pairing
from firmware.teacher.setup import ClassroomSetup
from web.server.feature import Feature
from web.teacher.pi_tables import feature

log = logging.getLogger("woodlight")


def pi_tables_feature(school: TeacherContext, setup: ClassroomSetup) -> Feature:
    served_at = Address(*setup.http.getsockname()[:2])
    broker = _broker(setup, served_at.host)
    if broker is None:
        log.info("Mosquitto is not installed, so only screen tables can join")
        return feature(None, served_at)
    pairing = Pairing(school, broker)
    announcer = Announcer(pairing.accounts.school, served_at.host, served_at.port)
    children = [broker.child] if isinstance(broker, OwnBroker) else []
    closed = threading.Event()

    def keep_accounts_written() -> None:
        while not closed.wait(RETRY_SECONDS):
            broker.catch_up()

    def close() -> None:
        closed.set()
        announcer.close()
        pairing.mqtt_server.close()
        for child in children:
            child.close()

    jobs = [
        *(c.keep_running for c in children),
        pairing.mqtt_server.stay_connected,
        announcer.run,
    ]
    return replace(
        feature(pairing, served_at),
        jobs=[*jobs, keep_accounts_written],
        close=close,
    )


def _broker(setup: ClassroomSetup, host: str) -> Broker | None:
    folder = setup.data / "broker"
    if setup.broker is None:
        program = find_mosquitto()
        return OwnBroker(folder, program, host, setup.broker_port) if program else None
    try:
        address = parse_address(setup.broker, USUAL_PORT)
    except BadInput as error:
        raise BadInput(f"--broker {setup.broker}: expected HOST or HOST:PORT") from error
    log.info("The broker at %s must read `passwords` and `acl` from %s", address, folder)
    return Broker(folder, address)
