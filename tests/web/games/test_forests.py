import pytest

from companion.base import child_call
from companion.games.crossing.generator import grow_forest
from tests.companion.kit.reading import pages_of

MIA = {"code": " MIA ", "level": "easy"}


def printed(client, wish):
    return pages_of(client.get("/forests/letter.pdf", query_string=wish).data)[0].text()


def test_a_code_gives_a_forest_to_print_and_to_play(client):
    forest = list(grow_forest("mia", "easy"))
    grown = client.get("/forests/grown", query_string=MIA).json
    assert (grown["options"]["forest"], grown["level"]) == (forest, "easy")
    assert grown["teams"]["sensible"]["suns"] == 9 > grown["teams"]["random"]["suns"]
    assert grown["printable"]
    assert "the forest “MIA”" in printed(client, MIA)
    assert client.post("/forests/ours", json=MIA).status_code == 200
    assert client.post("/api/game", json={"game": "crossing"}).json["options"]["forest"] == forest


@pytest.mark.parametrize("code", ["Mia \N{HEBREW LETTER ALEF}", "Mia " * 11])
def test_a_code_that_cannot_be_printed_whole_says_so_first_and_is_left_off(client, code):
    wish = MIA | {"code": code}
    assert client.get("/forests/grown", query_string=wish).json["printable"] is False
    sheet = printed(client, wish)
    assert "A stroll. Code:" in sheet
    assert "mia" not in sheet.lower()


def test_the_forest_on_the_table_is_rated_whatever_it_is(client):
    client.post("/api/game", json={"game": "crossing", "forest": ["S-o   H"]})
    ours = client.get("/forests/ours").json
    assert ours["way"] == "I cannot see a way home from here."
    assert ours["teams"]["sensible"]["suns"] == 0


@pytest.mark.parametrize(
    ("query", "cause"),
    [("code=", "code"), (f"code={'x' * 201}", "200"), ("code=mia&level=huge", "level")],
)
def test_a_bad_wish_is_told_why(client, query, cause):
    answer = client.get(f"/forests/grown?{query}")
    assert answer.status_code == 400
    assert cause in answer.json["message"]


def test_nobody_queues_for_a_forest(client):
    with child_call._one_at_a_time:
        answer = client.get("/forests/grown?code=mia")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
