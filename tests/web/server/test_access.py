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


@pytest.mark.parametrize("suffix", ["fritz.box", "lan", "home", "home.arpa", "localdomain"])
def test_it_answers_to_a_name_set_after_the_start_under_a_routers_suffix(
    client, monkeypatch, suffix
):
    monkeypatch.setattr(socket, "gethostname", lambda: "Oakwood")
    assert client.get("/api/state", headers={"Host": f"oakwood.{suffix}"}).status_code == 200
    for other in (f"printer.{suffix}", f"oakwood.{suffix}.example", f"oakwood.x.{suffix}"):
        assert client.get("/api/state", headers={"Host": other}).status_code == 403


@pytest.mark.parametrize(("address", "host"), [("127.0.0.1", "127.0.0.1"), ("::1", "[::1]")])
def test_a_browser_with_another_name_gets_a_link_that_works(client, address, host):
    page = client.get(
        "/rules?game=duel",
        headers={"Host": "other.example", "Accept": "text/html"},
        environ_overrides={"SERVER_NAME": address, "SERVER_PORT": "8080"},
    )
    link = f"http://{host}:8080/rules?game=duel"
    assert (page.status_code, f'href="{link}"' in page.text) == (403, True)
    assert client.get(link).status_code == 200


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
