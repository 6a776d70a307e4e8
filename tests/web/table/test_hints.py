from companion.table.modes import Lesson
from tests.e2e.demo import until


def test_the_owl_answers_in_the_view(client):
    client.post("/api/game", json={"game": "crossing"})
    assert client.post("/owl/ask", json={}).status_code == 200
    hoot = until(lambda: client.get("/api/state").json["words"]["owl"], "the owl")
    assert hoot["chance"] == "Home before sunset: 7 times out of 10."


def test_it_has_nothing_to_say_without_a_game_or_in_a_pause(client, tables):
    assert client.post("/owl/ask", json={}).json["error"] == "no_game"
    client.post("/api/game", json={"game": "duel"})
    with tables.table("home") as table:
        table.attend(Lesson(paused=True), 0)
    assert client.post("/owl/ask", json={}).json["error"] == "paused"
