import re

from companion.games import GAMES
from companion.model.history import referee
from companion.model.settings import Player
from web.table.shelf import GAMES_A_PAGE

B_WINS_A_ROUND = ["deal", "turn basket-1", "pass", "turn basket-2", "pass", "turn basket-3"]
B_WINS = [*B_WINS_A_ROUND, "deal", "pass", *B_WINS_A_ROUND[1:]]


def play(client, moves, **record):
    client.post("/api/game", json=record)
    for move in moves:
        assert client.post("/api/moves", json={"move": move}).status_code == 200


def headings(html):
    return [" ".join(text.split()) for text in re.findall(r"<h2>(.*?)</h2>", html, re.DOTALL)]


def test_the_shelf_shows_winners_and_ranks_latest_first_and_names_stay_text(client, tables):
    with tables.table("home") as table:
        table.configure(players=(Player("seat-a", "Ada"), Player("seat-b", "<i>Bo")))
    play(client, B_WINS, game="duel", starter="b")
    play(client, ["reveal meadow-1"], game="crossing", forest=["S-H"])
    play(client, ["place jump-2 1"], game="crossing")
    html = client.get("/shelf").text
    assert headings(html) == ["Not finished", "Hazelnut Expert", "&lt;i&gt;Bo won"]
    assert "35 hazelnuts" in html
    assert "jump-2" not in html


def test_older_games_are_a_page_further(client):
    for _ in range(GAMES_A_PAGE + 2):
        play(client, ["deal"], game="duel")
    html = client.get("/shelf").text
    older = client.get(re.search(r'href="(shelf\?before=\d+)"', html)[1]).text
    assert (len(headings(html)), len(headings(older))) == (GAMES_A_PAGE, 2)
    assert client.get("/shelf?before=" + "9" * 30).text == html


def test_only_a_finished_games_record_can_be_saved_and_it_replays(client):
    play(client, B_WINS, game="duel", starter="b")
    play(client, ["place jump-2 1"], game="crossing")
    record = GAMES.read_record(client.get("/shelf/1.json").json)
    assert referee(record.options, record.moves)[1].position.state.winner == "b"
    assert [client.get(f"/shelf/{n}.json").status_code for n in (2, 3)] == [404, 404]


def test_games_with_no_move_do_not_crowd_out_those_that_were_played(client):
    play(client, B_WINS, game="duel", starter="b")
    for _ in range(GAMES_A_PAGE):
        play(client, [], game="duel")
    assert headings(client.get("/shelf").text) == ["Hedgehog won"]


def test_an_unfinished_game_is_taken_from_the_shelf_and_outlasts_a_restart(client, tables):
    play(client, B_WINS, game="duel", starter="b")
    play(client, ["deal", "turn basket"], game="duel")
    left = client.get("/api/state").json["state"]
    play(client, ["reveal meadow-1"], game="crossing")
    crossing, duel = re.findall(r'data-resume="(.*?)"', client.get("/shelf").text)
    for _ in range(2):
        assert client.post(f"/shelf/{duel}/resume", json={}).status_code == 200
    with tables.table("home") as table:
        table.reload()
    assert client.get("/api/state").json["state"] == left
    assert re.findall(r'data-resume="(.*?)"', client.get("/shelf").text) == [duel, crossing]


def test_a_finished_or_unknown_game_is_not_played_on(client, tables):
    play(client, B_WINS, game="duel", starter="b")
    with tables.table("home") as table:
        finished = table.session.id
    play(client, ["deal"], game="duel")
    for game_id in (finished, "nonsense"):
        assert client.post(f"/shelf/{game_id}/resume", json={}).json["error"] == "not_resumable"
