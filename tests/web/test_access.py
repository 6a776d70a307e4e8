import re
import socket
from pathlib import Path

import pytest

from firmware.app.process import AppSetup
from firmware.emulator.pages import on_emulated_hardware
from web.access import Gate
from web.app import create_app
from web.home import Home


@pytest.mark.parametrize(
    "host", ["localhost:8080", "127.0.0.1", "[::1]:80", "Table.Example.", socket.gethostname()]
)
def test_it_answers_to_addresses_and_its_own_names(client, host):
    assert client.get("/api/state", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "127.0.0.1.other.example", "[", ""])
def test_any_other_host_is_refused(client, host):
    assert client.get("/api/state", headers={"Host": host}).status_code in (400, 403)


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 201),
        ("http://localhost:81", 403),
        ("null", 403),
        ("http://a.example", 403),
    ],
)
def test_only_our_own_pages_may_play(client, origin, status):
    reply = client.post("/api/game", json={"game": "duel"}, headers={"Origin": origin})
    assert reply.status_code == status


def test_a_form_cannot_change_anything(client):
    reply = client.post("/api/game", data='{"game": "duel"}', content_type="text/plain")
    assert (reply.status_code, reply.json["error"]) == (400, "not_json")


def test_a_route_that_names_no_right_is_not_served(app):
    app.get("/forgotten")(lambda: "secret")
    assert app.test_client().get("/forgotten").json["error"] == "no_access_rule"


def routes_of(app):
    for rule in app.url_map.iter_rules():
        right = getattr(app.view_functions[rule.endpoint], "right", None)
        path = re.sub(r"<(?:any\(['\"]?(\w+))?[^>]*>", lambda part: part[1] or "1", rule.rule)
        yield from ((method, path, right) for method in rule.methods - {"HEAD", "OPTIONS"})


def test_every_route_has_an_access_rule(owner):
    extras = on_emulated_hardware(AppSetup(Path("unused"), Path("unused"), None, "")).extras(owner)
    routes = list(routes_of(create_app(Home(owner, "home", emulated=True), Gate(), extras)))
    assert ("PUT", "/api/emulator/readers/1", "play") in routes
    assert [route for route in routes if route[2] not in ("watch", "play", "grown_up")] == []


def test_every_locked_route_asks_for_the_pin(app, grown_up, client):
    grown_up.put("/pin/play", json={"locked": True})
    locked = [(method, path) for method, path, right in routes_of(app) if right != "watch"]
    assert {("PUT", "/api/settings"), ("POST", "/api/moves")} < set(locked)
    for method, path in locked:
        reply = client.open(path, method=method)
        sent_to_keypad = reply.status_code == 302 and reply.location.startswith("/pin?")
        assert sent_to_keypad or (reply.status_code, reply.json["error"]) == (401, "pin_needed"), (
            path
        )
