import socket

import pytest


@pytest.mark.parametrize(
    "host", ["localhost:8080", "127.0.0.1", "[::1]:80", "Table.Example.", socket.gethostname()]
)
def test_it_answers_to_addresses_and_its_own_names(client, host):
    assert client.get("/api/state", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    ("host", "status"),
    [("{}.local", 200), ("{}-2.local", 200), ("{}-2.example", 403), ("{}-2.local.example", 403)],
)
def test_it_answers_to_the_numbered_name_of_a_second_table(client, host, status):
    name = host.format(socket.gethostname().partition(".")[0])
    assert client.get("/api/state", headers={"Host": name}).status_code == status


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
