import pytest

from companion.model.inputs import Pressed, Touched
from companion.table.modes import REPLAY_SECONDS

LANE = ["H", "|", "o", "|", "o", "|", "o", "|", "o-S"]
DUEL = ("deal", "turn empty-1", "turn empty-2", "turn empty-1")


def play(client, *moves, **record):
    assert client.post("/api/game", json=record).status_code == 201
    for move in moves:
        assert client.post("/api/moves", json={"move": move}).json == {"verdict": "ok"}


def lights(client, **wish):
    return client.post("/look-back/lights", json={"game": 1, **wish})


@pytest.fixture
def shelved(client):
    play(client, *DUEL, game="duel")
    client.post("/api/buttons/go", json={"held": True})
    return client


def test_a_turn_is_shown_beside_the_better_order_of_its_cards(client):
    turn = ("reveal lake-1", "discard", *(f"reveal {c}" for c in ("poppy-1", "lake-2", "lake-3")))
    play(client, *turn, "reveal lake-4", game="crossing", forest=LANE)
    assert 'href="look-back?game=1"' in client.get("/shelf").text
    page = client.get("/look-back?game=1").text
    assert "4 hops nearer home." in page
    assert ': [[0, 4], [0, 3], [0, 2], [0, 1], [0, 0]]}"' in page


@pytest.mark.parametrize(("kind", "praised"), [("meadow", True), ("poppy", False)])
def test_the_best_order_is_praised_only_if_it_led_somewhere(client, kind, praised):
    after = [] if praised else ["discard"]
    turn = [move for n in range(1, 6) for move in (f"reveal {kind}-{n}", *after)]
    play(client, *turn, game="crossing", forest=["S-o-o-o-o-o-H"])
    page = client.get("/look-back?game=1").text
    assert ("laid them better" in page, "Tricky cards" in page) == (praised, not praised)


def test_a_duel_tells_who_met_an_old_tree(shelved):
    page = shelved.get("/look-back?game=1").text
    assert "Said hello again to 1 tree." in page
    assert "Remembered the forest on 1 trip." in page


def test_a_game_in_play_shows_nothing_of_its_face_down_cards(client):
    pages = []
    for number, hidden in enumerate((("lake-1", "poppy-1"), ("jump-1", "joker-2")), 1):
        play(client, f"place {hidden[0]} 1", f"place {hidden[1]} 2", game="crossing")
        page = client.get(f"/look-back?game={number}")
        assert "laid a card on space 2" in page.text
        pages.append(page.text.replace(f"game&#34;:{number}", ""))
    assert pages[0] == pages[1]


def test_a_game_with_no_moves_has_its_beginning(client):
    play(client, game="duel")
    assert "This is how it began." in client.get("/look-back?game=1").text


@pytest.mark.parametrize("game", ["", "2", "-1", "one", "9" * 30])
def test_a_game_that_is_not_on_the_shelf(shelved, game):
    assert shelved.get(f"/look-back?game={game}").status_code == 404


def test_the_lights_follow_the_page_until_it_leaves(shelved, tables):
    assert lights(shelved, step=1, begin=True).json == {"lit": True}
    lights(shelved, step=2)
    shown = tables.view("home").replay
    assert shown.cue.events[0].piece == "empty"
    lights(shelved, step=2)
    assert tables.view("home").replay == shown  # a sign of life does not play the scene again
    assert lights(shelved, step=5).status_code == 404
    assert lights(shelved).json == {"lit": False}
    assert tables.view("home").replay is None


@pytest.mark.parametrize("message", [Pressed("undo"), Touched("stump", "04aabbccddeeff")])
def test_a_touch_or_a_press_ends_it_and_does_nothing_else(shelved, tables, message):
    before = tables.view("home")
    lights(shelved, step=1, begin=True)
    tables.handle("home", message)
    assert lights(shelved, step=2).json == {"lit": False}
    after = tables.view("home")
    assert (after.replay, after.state, after.cue) == (None, None, before.cue)


def test_the_lights_go_out_when_the_page_falls_silent(shelved, tables):
    lights(shelved, step=1, begin=True)
    with tables.table("home") as table:
        assert table.due == tables.now() + REPLAY_SECONDS
        table.tick(table.due)
    assert tables.view("home").replay is None


def test_a_game_in_play_keeps_the_lights(shelved, tables):
    lights(shelved, step=1, begin=True)
    play(shelved, game="duel")
    assert tables.view("home").replay is None
    assert lights(shelved, step=1, begin=True).json["error"] == "in_play"
