"""Pairs a `Demo` with a `Classroom`, as two grown-ups would, and pulls plugs between them."""

from contextlib import suppress

import psutil

from tests import needs
from tests.e2e.classroom import Classroom
from tests.e2e.demo import until


def mosquitto():
    return needs.program("mosquitto", "/usr/sbin/mosquitto", install="sudo apt install mosquitto")


def start_classroom(folder, *arguments):
    """With its broker. Whoever starts it must `stop` it."""
    mosquitto()
    return Classroom(folder, *arguments)


def pair(demo, classroom):
    """Gives the table's id, once both sides see the other."""
    code = demo.http.post("school/pair", json={"address": classroom.url}).json()["code"]
    (request,) = [r for r in classroom.get("tables/requests")["requests"] if r["code"] == code]
    classroom.post(f"tables/{request['id']}/approve")
    wait_until_connected(demo, classroom, request["id"])
    return request["id"]


def wait_until_connected(demo, classroom, table_id):
    until(lambda: standing(demo) == "connected", "the table to hear the teacher")
    until(lambda: table_id in online(classroom), "the teacher to hear the table")


def standing(demo):
    return demo.get("school/state")["standing"]


def online(classroom):
    return [table["id"] for table in classroom.get("tables/state")["tables"] if table["online"]]


def broker_of(classroom):
    """The Mosquitto that it started, or None between two of them."""
    for child in classroom.children():
        with suppress(psutil.NoSuchProcess):
            if child.name() == "mosquitto" and not has_ended(child):
                return child
    return None


def kill_broker(classroom):
    """Returns once the service has started another."""
    broker = until(lambda: broker_of(classroom), "a broker")
    broker.kill()
    until(lambda: broker_of(classroom) not in (None, broker), "another broker")


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
