"""The routes, with no job running, so nothing is on the network."""

import pytest

from companion.base.addresses import Address, listening_on, parse_address
from companion.base.errors import BadInput
from companion.classroom import pairing
from companion.classroom.pairing import table_id_of
from firmware.teacher import pi_tables
from tests.firmware.mqtt.service import Service

OAK = "a" * 64
OAKS_ID = table_id_of(OAK)


@pytest.fixture
def service(tmp_path):
    return Service(tmp_path, broker="broker.invalid")


def test_a_table_waits_with_its_code_until_the_teacher_approves(service):
    code = service.pair_request(OAK, name="<b>oak</b>").json["code"]
    assert service.pair_request(OAK).json["code"] == service.ask(OAKS_ID)["code"] == code
    assert [r["code"] for r in service.http.get("/tables/requests").json["requests"]] == [code]
    assert "&lt;b&gt;oak" in service.http.get("/tables").text
    assert service.runner.tables.all() == []
    service.http.post(f"/tables/{OAKS_ID}/approve")
    answer = service.pair_request(OAK).json
    assert (answer["standing"], answer["number"]) == ("paired", 1)
    assert answer["broker"] == {"host": "broker.invalid", "port": 1883}
    assert service.http.get("/tables/requests").json == {"requests": []}


def test_only_a_grown_up_sees_codes_approves_or_removes(service):
    service.auth.set_pin("2468")
    assert service.pair_request(OAK).status_code == 200
    for action in ("approve", "remove"):
        assert service.http.post(f"/tables/{OAKS_ID}/{action}").status_code == 401
    assert {service.http.get(f"/tables/{p}").status_code for p in ("state", "requests")} == {401}


def test_requests_are_bounded_for_each_device_and_in_all_and_they_expire(service):
    def knocks(devices, first):
        numbered = enumerate(devices, start=first)
        return [
            service.pair_request(f"{n:064x}", device=at).status_code for n, at in numbered
        ].count(200)

    assert knocks(["192.0.2.1"] * 12, first=0) == 8
    assert knocks([f"192.0.2.{n}" for n in range(2, 40)], first=100) == 32 - 8
    service.clock.sleep(pairing.PATIENCE_SECONDS)
    assert service.http.post(f"/tables/{table_id_of('0' * 64)}/approve").status_code == 400
    assert knocks(["192.0.2.1"], first=200) == 1


@pytest.mark.parametrize(("password", "name"), [("short", ""), (OAK + "\n", ""), (OAK, "x" * 65)])
def test_a_knock_of_the_wrong_shape_is_refused(service, password, name):
    assert service.pair_request(password, name).status_code == 400


def test_a_screen_table_is_not_removed_here(service):
    service.runner.tables.add("screen-1", "screen")
    service.http.post("/tables/screen-1/remove")
    assert service.runner.tables.get("screen-1")


def test_without_mosquitto_the_page_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(pi_tables, "find_mosquitto", lambda: None)
    service = Service(tmp_path)
    assert "sudo apt install mosquitto" in service.http.get("/tables").text
    assert (service.pair_request(OAK).status_code, service.feature.jobs) == (503, ())


def test_a_bad_broker_address_is_named(tmp_path):
    with pytest.raises(BadInput, match="--broker a b: expected HOST"):
        Service(tmp_path, broker="a b")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.0.2.7:8080 ", Address("192.0.2.7", 8080)),
        ("HTTP://Oak.local:8081/teacher", Address("oak.local", 8081)),
        ("[::1]:9", Address("::1", 9)),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, address):
    assert parse_address(typed) == parse_address(str(address)) == address


@pytest.mark.parametrize("typed", ["", "oak", "oak:0", "oak:65536", "a..b:1", "a@b:1", "ftp://a:1"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(BadInput, match="a host and a port"):
        parse_address(typed)


def test_only_the_address_that_is_listened_on_is_announced():
    assert (listening_on("127.0.0.1"), listening_on("::1")) == (["127.0.0.1"], [])
