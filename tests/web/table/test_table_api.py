import pytest

from companion.games.crossing.boards import first_crossing
from companion.model.inputs import Connected
from companion.table.modes import Lesson


def move(client, text, **more):
    reply = client.post("/api/moves", json={"move": text, **more})
    return reply.status_code, reply.json["verdict"]


def test_the_table_is_healthy_once_device_has_called(client, tables):
    assert client.get("/healthz").status_code == 503
    tables.handle("home", Connected(("stump",)))
    assert client.get("/healthz").status_code == 200


def test_a_game_is_started_and_played(client):
    assert client.get("/api/state").json["state"] is None
    assert move(client, "deal") == (409, "no_game")
    version = client.post("/api/game", json={"game": "duel", "starter": "b"}).json["version"]
    assert move(client, "deal", version=version) == (200, "ok")
    assert move(client, "pass", version=version) == (409, "stale")
    assert client.get("/api/state").json["state"]["to_move"] == "b"


def test_a_refusal_gives_its_reason_to_the_caller_and_to_the_page(client):
    client.post("/api/game", json={"game": "duel"})
    move(client, "deal")
    reply = client.post("/api/moves", json={"move": "turn wolf-1"}).json
    assert reply["verdict"] == "picture_visible"
    assert client.get("/api/state").json["words"]["cue"] == [reply["message"]]


def test_a_crossing_without_a_forest_gets_the_tables_current_one(client):
    def started(**options):
        reply = client.post("/api/game", json={"game": "crossing", **options})
        return reply.json["options"]["forest"]

    assert started() == list(first_crossing().forest)
    assert started(forest=["S-H"]) == started() == client.get("/api/forest").json["forest"]


def test_in_a_pause_neither_a_move_nor_a_new_game_is_taken(client, tables):
    client.post("/api/game", json={"game": "duel"})
    with tables.table("home") as table:
        table.attend(Lesson(paused=True), tables.now())
    assert move(client, "deal") == (409, "paused")
    assert client.post("/api/game", json={"game": "crossing"}).json["verdict"] == "paused"


def test_the_pages_buttons_are_the_tables(client):
    client.put("/api/settings", json={"marked_sets": True})
    client.post("/api/game", json={"game": "duel"})
    client.post("/api/buttons/go")
    assert move(client, "turn wolf-1") == (409, "picture_visible")
    assert client.post("/api/buttons/go", json={"held": True}).json["state"] is None
    assert client.post("/api/buttons/undo").json["state"]["phase"] == "turn"


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/moves", b"{", "line 1, column 2"),
        ("/api/moves", b"[]", "Expected `object`"),
        ("/api/moves", b"{}", "`move`"),
        ("/api/moves", b'{"move": 3}', "$.move"),
        ("/api/moves", b'{"move": "pass", "version": true}', "$.version"),
        ("/api/moves", b"\x81\x81\x00", "not a text file"),
        ("/api/moves", b"[" * 100_000, "nested too deeply"),
        ("/api/game", b'{"game": "chess"}', "chess"),
        ("/api/game", b'{"game": "crossing", "forest": ["S\\ud800H"]}', "half of a character"),
        ("/api/game", b'{"game": "duel", "moves": ["deal"]}', "starts with none"),
        ("/api/buttons/undo", b'{"held": true}', "only Go and Choose"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_request_is_told_why_and_changes_nothing(client, path, body, cause):
    before = client.post("/api/game", json={"game": "duel"}).json
    reply = client.post(path, data=body, content_type="application/json")
    assert (reply.status_code, reply.json["error"]) == (400, "bad_request")
    assert cause in reply.json["message"]
    assert client.get("/api/state").json == before


def test_the_default_forest_does_not_count_as_the_one_on_the_table(client):
    client.post("/api/game", json={"game": "crossing"})
    assert client.get("/api/forest").json["known"] is False
    client.post("/api/game", json={"game": "crossing", "forest": ["S-H"]})
    assert client.get("/api/forest").json["known"] is True


def test_each_games_house_rules_outlast_the_other_game(client):
    client.post("/api/game", json={"game": "crossing", "forest": ["S-H"], "joker": "may"})
    client.post("/api/game", json={"game": "duel", "wolf": "collected"})
    usual = client.get("/api/forest").json
    assert (usual["joker"], usual["wolf"]) == ("may", "collected")


def test_a_browser_that_is_lost_gets_a_page_and_a_program_gets_json(client):
    lost = client.get("/nowhere", headers={"Accept": "text/html", "Accept-Language": "de"})
    assert (lost.status_code, "Dieser Weg" in lost.text) == (404, True)
    assert client.get("/nowhere").json["error"] == "not_found"
