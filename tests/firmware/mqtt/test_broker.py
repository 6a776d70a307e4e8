"""Against real Mosquitto, on loopback."""

import json
import signal
import socket
import subprocess

import pytest

from companion.base.addresses import Address, free_port
from companion.classroom.messages import Orders, Report
from companion.classroom.pairing import table_id_of
from companion.classroom.plan import Plan, SeatingPlan
from companion.games.duel.rules import DuelState
from companion.model.lesson import Result
from firmware.mqtt import messages
from firmware.mqtt.accounts import Accounts
from firmware.mqtt.broker import SETTINGS, OwnBroker
from tests.companion.store.family import full_disk
from tests.e2e.demo import until
from tests.e2e.pairing import mosquitto
from tests.firmware.mqtt.service import Service

OAK, ELM = "a" * 64, "e" * 64
WON = DuelState("plant", 2, None, {"a": 0, "b": 0}, {"a": 1, "b": 0}, None)
ONLINE = b'{"format": 1, "body": {"online": true}}'


@pytest.fixture
def service(tmp_path):
    mosquitto()
    service = Service(tmp_path)
    service.approve(OAK)
    service.approve(ELM)
    with service:
        yield service


def start_duels(service, *tables):
    runner = service.runner
    class_id = runner.classes.add("2b", [(name, None) for name in ("Ada L", "Bo P", "Cem", "Dora")])
    pupils = [pupil.id for pupil in runner.classes.pupils(class_id)]
    groups = {table.id: tuple(pupils[2 * n : 2 * n + 2]) for n, table in enumerate(tables)}
    runner.start(class_id, Plan("duel"), SeatingPlan(groups))


def results(service):
    return {s.table_id: s.result for s in service.runner.lessons.sittings(service.runner.lesson.id)}


def win(service, table):
    return messages.encode(Result(service.runner.round.sittings[table.id].id, 6, WON, True, "a"))


def test_one_table_can_neither_act_as_another_nor_listen_to_it(service):
    oak, elm = service.join(OAK), service.join(ELM)
    start_duels(service, oak, elm)
    assert b"Cem" in elm.next(f"{elm.id}/orders")
    assert service.connect(elm.id, OAK) is service.connect(None, None) is None
    oak = service.connect(oak.id, OAK, client_id=elm.id)
    oak.paho.subscribe("#", qos=1)

    oak.say(f"{elm.id}/presence", ONLINE)
    oak.say(f"{elm.id}/result", win(service, elm))
    oak.say(f"{elm.id}/undo", messages.encode(messages.Undo(1)))
    oak.say(f"{elm.id}/orders", messages.encode(Orders(paused=True)))
    oak.say("teacher/presence", messages.encode(messages.Online(False)))
    elm.say(f"{elm.id}/report", messages.encode(Report(1, "idle")))
    oak.say(f"{oak.id}/result", win(service, elm))  # on its own topic, for the other's game
    oak.next(f"{oak.id}/receipt")

    assert oak.topics == {f"{oak.id}/orders", f"{oak.id}/receipt", "teacher/presence"}
    assert results(service) == {oak.id: None, elm.id: None}
    assert not service.runner.tables.get(elm.id).online
    elm.topics.clear()
    service.runner.tables.get(elm.id).link.answer_help()
    elm.next(f"{elm.id}/helped")
    assert elm.topics == {f"{elm.id}/helped"}


def test_a_result_is_recorded_before_its_receipt_and_nonsense_is_dropped(service, caplog, tmp_path):
    oak = service.join(OAK)
    start_duels(service, oak)
    for nonsense in (b"\xff", b"[" * 5000, ONLINE, win(service, oak).replace(b":1,", b":2,", 1)):
        oak.say(f"{oak.id}/result", nonsense)
    for _ in range(2):
        oak.say(f"{oak.id}/result", win(service, oak))
        assert json.loads(oak.next(f"{oak.id}/receipt"))["body"]["revision"] == 6
        assert results(service)[oak.id].winner == "a"
    assert caplog.text.count("Dropped a message") == 4
    assert not any(b"Ada" in path.read_bytes() for path in (tmp_path / "broker").iterdir())


def test_a_result_that_is_only_in_memory_gets_no_receipt(service):
    oak = service.join(OAK)
    start_duels(service, oak)
    service.runner.database.file.unsaved = "the disk is full"
    oak.say(f"{oak.id}/result", win(service, oak))
    oak.say(f"{oak.id}/presence", ONLINE)
    until(lambda: service.runner.tables.get(oak.id).online)
    service.runner.tables.get(oak.id).link.answer_help()
    oak.next(f"{oak.id}/helped")
    assert (results(service)[oak.id].winner, f"{oak.id}/receipt" in oak.topics) == ("a", False)


def test_on_a_full_disk_the_broker_starts_as_before_and_learns_of_changes_later(tmp_path):
    accounts = Accounts("school", "secret", "hashed", {})
    broker = OwnBroker(tmp_path / "broker", "mosquitto", "127.0.0.1", 0)
    broker.let_in(accounts)
    command = broker._prepare()
    with full_disk():
        assert broker._prepare() == command
        broker.let_in(accounts.with_table(OAK))
        broker.catch_up()
    assert (broker.folder / "passwords").read_text() == accounts.password_file()
    broker.catch_up()
    assert table_id_of(OAK) in (broker.folder / "passwords").read_text()


def test_the_broker_hangs_up_on_a_packet_that_is_too_large(service):
    oak = service.join(OAK)
    oak.paho.publish("anything", bytes(2 * messages.MAX_BYTES))
    assert until(oak.dropped)


def test_a_table_that_is_removed_is_thrown_off_and_kept_off(service):
    oak, elm = service.join(OAK), service.join(ELM)
    service.http.post(f"/tables/{oak.id}/remove")
    until(oak.dropped)
    assert service.connect(oak.id, OAK) is None
    assert service.ask(oak.id)["standing"] == "unknown"
    elm.say(f"{elm.id}/presence", ONLINE)
    assert until(lambda: service.runner.tables.get(elm.id).online)


def test_a_broker_of_the_schools_own_takes_its_accounts_from_our_two_files(tmp_path):
    port = free_port("127.0.0.1", 0)
    service = Service(tmp_path, broker=f"127.0.0.1:{port}")
    folder = tmp_path / "broker"
    settings = SETTINGS.format(port=port, host="127.0.0.1", packet=20_000) + "user root\n"
    (folder / "theirs.conf").write_text(settings)
    with subprocess.Popen([mosquitto(), "-c", "theirs.conf"], cwd=folder) as theirs, service:
        try:
            until(lambda: "does not let" not in service.http.get("/tables").text)
            service.approve(OAK)
            assert service.connect(table_id_of(OAK), OAK) is None
            theirs.send_signal(signal.SIGHUP)
            assert service.join(OAK)
        finally:
            theirs.kill()


def test_our_broker_steps_aside_if_its_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = Address(*other.getsockname())
        broker = OwnBroker(tmp_path / "broker", "mosquitto", *(taken.host, taken.port))
    assert broker.address.port != taken.port
    broker.let_in(Accounts("school", "secret", "hashed", {}))
    assert (tmp_path / "broker/passwords").stat().st_mode & 0o077 == 0
