import pytest

from companion.model.inputs import Connected, Pressed, Touched, slot_name
from tests.table import LONG_FOREST, UIDS

FRESH = "04f0000000aa01"


@pytest.fixture
def touch(tables):
    def touch(*pieces):
        for piece in pieces:
            tables.handle("home", Touched("stump", UIDS.get(piece, piece)))

    return touch


@pytest.fixture
def enrolled(tables):
    with tables.store() as store:
        store.enrol(UIDS)


def start(client, task, **wish):
    ticket = client.post("/pieces/start", json={"task": task, **wish}).json["ticket"]
    return lambda action="look": (
        client.post("/pieces/job", json={"ticket": ticket, "action": action}).json
    )


def test_the_page_follows_the_touches_in_its_own_language(client, touch):
    client.set_cookie("language", "de")
    job = start(client, "enrol")
    touch("basket-1", "basket-2")
    assert (job()["heading"], job()["count"]) == ("Zeigen Sie die 6 Körbe", "2 von 6")
    assert job("undo")["count"] == "1 von 6"
    assert job("skip")["picture"] == "hunter"
    touch("basket-1")
    assert job()["remark"] == "Dieser Sticker ist vergeben: Korb Nr. 1."
    assert job("insist")["count"] == "1 von 4"


def test_a_page_keeps_the_table_by_asking_and_learns_when_it_has_lost_it(client, tables, clock):
    job = start(client, "check")
    for _ in range(3):
        clock.sleep(50)
        assert job()["ticket"]
    clock.sleep(61)
    assert (job(), tables.view("home").prompt.kind) == ({"ticket": None}, "idle")


def test_an_older_page_cannot_end_a_newer_ones_job(client, tables):
    older, newer = start(client, "enrol"), start(client, "check")
    assert older("stop") == {"ticket": None}
    assert tables.view("home").prompt.kind == "show_pieces"
    tables.handle("home", Pressed("go"))
    assert newer() == {"ticket": None}


@pytest.mark.usefixtures("enrolled")
def test_a_card_with_no_sticker_is_laid_on_the_space_that_the_grown_up_names(client, tables):
    tables.handle("home", Connected(("stump", *map(slot_name, range(1, 8)))))
    client.post("/api/game", json={"game": "crossing", "forest": LONG_FOREST})
    for space in (3, 4, 5, 6, 7):
        assert space in client.post("/pieces/play", json={"kind": "lake"}).json["spaces"]
        client.post("/pieces/play", json={"kind": "lake", "space": space})
    view = tables.view("home")
    assert (view.prompt.kind, view.rail) == ("open", ("free",) * 2 + ("held",) * 5)
    assert client.post("/pieces/play", json={"kind": "lake"}).json["error"] == "lies_known"


@pytest.mark.usefixtures("enrolled")
@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("start", {"task": "redo", "kind": "dragon"}, 400, "kind: must be one of basket"),
        ("start", {"task": "dance"}, 400, "task"),
        ("start", {"task": "mark"}, 409, "running game"),
        ("start", {"task": "replace", "kind": "wolf"}, 409, "does it have a dot"),
        ("play", {"kind": "lake"}, 409, "not running"),
        ("job", {"action": "undo"}, 400, "ticket"),
    ],
)
def test_what_cannot_be_done_is_explained_and_changes_nothing(
    client, tables, path, body, status, cause
):
    client.post("/api/game", json={"game": "duel"})
    with tables.table("home") as table:
        table.configure(marked_sets=True)
    before = tables.view("home")
    answer = client.post(f"/pieces/{path}", json=body)
    assert (answer.status_code, cause in answer.json["message"]) == (status, True)
    assert tables.view("home") == before


@pytest.mark.usefixtures("grown_up")
def test_every_route_needs_the_pin(app, client):
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("pieces.")]
    answers = {
        client.open(rule.rule, method=max(rule.methods - {"HEAD", "OPTIONS"})).status_code
        for rule in rules
    }
    assert answers == {302, 401}


def test_the_page_offers_only_the_familys_boxes(client, tables):
    with tables.table("home") as table:
        table.configure(boxes=("duel",))
    page = client.get("/pieces").text
    assert ("Enrol 30 pieces" in page, "Poppy" in page) == (True, False)


@pytest.mark.usefixtures("enrolled")
def test_cutting_a_recount_short_comes_with_a_question_that_counts_the_loss(client, touch):
    job = start(client, "redo", kind="jump")
    touch("jump-1")
    assert "stickers of the 2 pieces that you have not touched" in job()["skip_question"]
    touch("jump-2")
    assert "sticker of the piece that" in job()["skip_question"]
    job = start(client, "replace", kind="jump")
    touch(FRESH)
    assert ("skip" in job()["actions"], "skip_question" in job()) == (True, False)


def test_the_german_undo_is_not_the_opposite_of_continue(client):
    client.set_cookie("language", "de")
    button = client.get("/pieces").text.partition('data-action="undo"')[2].partition("</button>")[0]
    assert button.endswith(" Rückgängig")
