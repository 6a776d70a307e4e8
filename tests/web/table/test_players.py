import pytest

from companion.model.settings import Player

MIA = {"animal": "animal-owl", "name": "Mia"}


def players(tables):
    return tables.view("home").settings.players


def test_chosen_players_are_kept_tidied_and_named_in_the_state(client, tables):
    chosen = [{"animal": "animal-owl", "name": "  Anna \n Léa "}, {"animal": "animal-frog"}]
    assert client.post("/players", json={"players": chosen}).status_code == 200
    assert players(tables) == (Player("animal-owl", "Anna Léa"), Player("animal-frog"))
    state = client.get("/api/state", headers={"Accept-Language": "fr"}).json
    assert state["words"]["players"][:2] == [
        {"name": "Anna Léa", "drawing": "animal-owl"},
        {"name": "Grenouille", "drawing": "animal-frog"},
    ]


@pytest.mark.parametrize("name", ["李华", "Zoë 👩\N{ZERO WIDTH JOINER}🚀", "{0} %(x)s", "x" * 16])
def test_a_name_may_be_any_short_text(client, tables, name):
    client.post("/players", json={"players": [MIA | {"name": name}]})
    assert players(tables)[0].name == name


def test_a_name_stays_text_on_the_page(client):
    client.post("/players", json={"players": [MIA | {"name": '"><b>{{7*7}}'}]})
    assert 'value="&#34;&gt;&lt;b&gt;{{7*7}}"' in client.get("/players").text


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ([MIA] * 7, "room for 6"),
        ([MIA, MIA], "a different one"),
        ([{"animal": "wolf"}], "a different one"),
        ([{"animal": "seat-b"}], "their own sides"),
        ([MIA, {"animal": "seat-a"}], "their own sides"),
        ([MIA | {"name": "x" * 17}], "up to 16"),
        ([MIA | {"name": "Mia\x01"}], "cannot be shown"),
        ([MIA | {"name": "\N{HANGUL FILLER}\N{ZERO WIDTH JOINER}"}], "cannot be shown"),
        ([MIA | {"name": "\N{RIGHT-TO-LEFT OVERRIDE}Mia"}], "cannot be shown"),
        ([MIA | {"name": 7}], "name"),
    ],
)
def test_a_refused_choice_names_its_cause_and_changes_nothing(client, tables, chosen, cause):
    client.post("/players", json={"players": [MIA]})
    answer = client.post("/players", json={"players": chosen})
    assert answer.status_code == 400
    assert cause in answer.json["message"]
    assert players(tables) == (Player(**MIA),)


def test_the_guide_is_switched_on_and_off(client):
    client.post("/api/game", json={"game": "duel"})
    for guided in (True, False):
        assert client.post("/players/guide", json={"guided": guided}).json == {"guided": guided}
        assert bool(client.get("/api/state").json["words"]["tip"]) is guided
    assert client.post("/players/guide", json={"guided": "yes"}).status_code == 400
