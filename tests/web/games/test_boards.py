import html
import json
import re
from base64 import b64encode

import pytest

from companion.games.crossing.boards.table_forest import TableForest
from tests.companion.games.crossing.boards.samples import SAMPLE, sample

NAME = "<b>\"Tom\" & 'Ann'</b> {name}"
LAID = {"board": "box", "layout": [{"tile": 0, "face": 0, "turns": 0}]}


def upload(client, data):
    return client.post("/boards/import", json={"file": b64encode(data).decode()})


def test_a_file_comes_in_as_windows_saves_it_and_goes_out_clean(client):
    board_id = upload(client, SAMPLE.read_text(encoding="utf-8").encode("utf-16")).json["id"]
    exported = client.get(f"/boards/{board_id}/file")
    assert exported.data == SAMPLE.read_bytes()
    assert "filename=Grandpas_little_wood.board.json" in exported.headers["Content-Disposition"]


def test_a_refused_file_changes_nothing(client, tables):
    refusal = upload(client, SAMPLE.read_bytes().replace(b'"format": 1', b'"format": 2'))
    assert (refusal.status_code, "newer Woodlight" in refusal.json["message"]) == (400, True)
    with tables.store() as store:
        assert store.names("board/") == []


def test_a_file_that_is_no_board_gets_advice_in_the_readers_language(client):
    client.set_cookie("language", "de")
    advice, cause = (
        upload(client, b'{"format": 1}').json["message"].split(" berichtigen Sie dies: ")
    )
    assert advice.startswith("Diese Datei wurde nicht importiert. Wählen Sie eine")
    assert cause.endswith("fehlt.")


def test_a_name_stays_text_on_every_page(client):
    client.put("/boards/box/file", json=sample(name=NAME))
    client.post("/forest/confirm", json=LAID)
    client.post("/api/game", json={"game": "crossing"})
    for move in ("reveal lake-1", "step north"):
        assert client.post("/api/moves", json={"move": move}).json["verdict"] == "ok"
    for address in ("/boards", "/boards?edit=box", "/forest", "/forest?mend=1"):
        page = client.get(address).text
        assert "&lt;b&gt;" in page
        assert "<b>" not in page


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({"rows": ["S-H"], "tiles": []}, "Pirouette can get home."),
        ({"rows": ["S H"], "tiles": []}, "Pirouette can get home. She always needs a jump card."),
        ({"rows": ["S   H"], "tiles": []}, "Pirouette cannot get home. Look again at the edges"),
        ({"rows": ["S-1 1-H"]}, "In 2 of 6 layouts, Pirouette cannot get home. Woodlight will"),
    ],
)
def test_the_check_says_whether_she_can_get_home(client, changes, verdict):
    assert client.post("/boards/check", json=sample(**changes)).json["verdict"].startswith(verdict)


def test_the_forest_page_opens_on_the_board_asked_for_or_else_the_one_in_use(client):
    def shown(query=""):
        return client.get(f"/forest{query}").text.partition('data-id="')[2].partition('"')[0]

    assert shown() == "woodlight"
    client.put("/boards/box/file", json=sample())
    assert (shown(), shown("?board=woodlight"), shown("?board=gone")) == ("box", "woodlight", "box")
    ours = client.post("/forest/shuffle", json={"board": "woodlight"}).json
    assert client.post("/forest/confirm", json={"board": "woodlight", **ours}).status_code == 200
    assert shown() == "woodlight"


@pytest.mark.parametrize("route", ["/forest/confirm", "/forest/way"])
@pytest.mark.parametrize("body", [LAID, {"board": "woodlight"}, {"board": 3}, {"board": ""}])
def test_a_layout_that_cannot_be_is_refused(client, tables, route, body):
    assert client.post(route, json=body).status_code == 400
    with tables.table("home") as table:
        assert not TableForest(table.preferences).is_known


def test_a_step_along_a_branch_that_is_there_offers_no_mend(client):
    client.post("/api/game", json={"game": "crossing", "forest": ["S-o-H"]})
    assert "Nothing needs mending" in client.get("/forest?mend=1").text
    for move in ("reveal lake-1", "step east"):
        client.post("/api/moves", json={"move": move})
    page = client.get("/forest?mend=1").text
    assert "check the edges" in page
    assert "add the branch" not in page


def test_children_may_lay_the_forest_but_only_grown_ups_change_a_board(app):
    rules = [
        rule
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith(("boards.", "laying."))
    ]
    rights = {rule.rule: app.view_functions[rule.endpoint].right for rule in rules}
    assert rights.pop("/api/forest") == "watch"
    playing = {"/forest", "/forest/shuffle", "/forest/way", "/forest/confirm"}
    assert {rule for rule in rights if rights[rule] != "grown_up"} == playing
    assert {rights[rule] for rule in playing} == {"play"}


def attribute(page, name):
    return json.loads(html.unescape(re.search(f'data-{name}="(.*?)"', page)[1]))


def test_the_forest_page_opens_on_the_confirmed_layout(client):
    for turns in range(4):
        layout = [{"tile": 2, "face": 1, "turns": turns}, {"tile": 0, "face": 0, "turns": 1}]
        client.post("/forest/confirm", json={"board": "woodlight", "layout": layout})
        page = client.get("/forest").text
        assert attribute(page, "layout") == attribute(page, "on-table") == layout


@pytest.mark.parametrize("rows", [None, ["S-o-H"], ["S-o-1 1-H"]], ids=["gone", "none", "moved"])
def test_a_board_in_use_that_goes_or_gets_other_places_asks_for_a_layout(client, grown_up, rows):
    grown_up.put("/boards/box/file", json=sample(rows=["S-1 1-o-H"]))
    client.post("/api/game", json={"game": "crossing", "joker": "may"})
    client.post("/forest/confirm", json=LAID)
    assert "On the table" in grown_up.get("/boards").text
    if rows is None:
        changed = grown_up.post("/boards/box/erase")
    else:
        tiles = sample()["tiles"] if "1" in rows[0] else []
        changed = grown_up.put("/boards/box/file", json=sample(rows=rows, tiles=tiles))
    assert changed.status_code == 200

    usual = client.get("/api/forest").json
    assert (usual["known"], usual["joker"]) == (False, "may")
    assert "On the table" not in grown_up.get("/boards").text
    page = client.get("/setup?step=forest", follow_redirects=True).text  # as "New game" does
    assert ("Lay the forest anew" in page, attribute(page, "on-table")) == (True, None)


def test_a_draft_does_not_overwrite_a_board_that_has_changed_since(client):
    client.put("/boards/box/file", json=sample())
    version = re.search(r'data-version="(\w+)"', client.get("/boards?edit=box").text)[1]
    address, mended = f"/boards/box/file?version={version}", sample(name="Mended")
    assert [client.put(address, json=mended).status_code for _again in range(2)] == [200, 200]
    assert client.put(address, json=sample(name="Draft")).json["error"] == "board_changed"
    assert json.loads(client.get("/boards/box/file").data) == mended
