from base64 import b64encode

import pytest

from companion.classroom.classes import Pupil
from companion.classroom.roster.limits import MAX_FILE_BYTES
from tests.companion.classroom.roster.lists import workbook


def read(client, data, **corrections):
    return client.post("/classes/reading", json={"data": b64encode(data).decode(), **corrections})


def test_reading_shows_every_row_and_saves_nothing(client, school):
    reading = read(client, b"Class 3b\nName,Age\nMia,7\n,8").json
    assert [column["role"] for column in reading["columns"]] == ["name", "unused"]
    assert [(e["row"], e["taken"]) for e in reading["entries"]] == [
        (1, False),
        (3, True),
        (4, False),
    ]
    assert school.runner.classes.all() == {}


def test_a_workbook_is_read_with_the_teachers_corrections(client):
    data = workbook(Owls=[["Mia"]], Foxes=[["Li", "Jo"]])
    reading = read(client, data, sheet="Foxes", roles=["last", "first"]).json
    assert (reading["sheets"], reading["entries"][0]["name"]) == (["Owls", "Foxes"], "Jo Li")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"Mia\n" * 601, "600 children"), (b"a" * 2 * MAX_FILE_BYTES, "4 MB")],
    ids=["empty", "a whole school", "large"],
)
def test_a_list_that_cannot_be_a_class_is_refused(client, data, cause):
    reply = read(client, data)
    assert reply.status_code == 400
    assert cause in reply.json["message"]


def test_a_class_is_saved_added_to_and_erased(client, school):
    classes = school.runner.classes
    pupils = [{"name": " Mia\u200b  Li", "group": "A"}, {"name": "Mia Li", "group": ""}]
    assert client.post("/classes", json={"name": "3b", "pupils": pupils}).json == {"id": 1}
    client.post("/classes/1/pupils", json={"name": "<b>Jo</b>"})
    client.post("/classes/pupils/2/erase", json={})
    assert classes.pupils(1) == [Pupil(1, "Mia Li", "A"), Pupil(3, "<b>Jo</b>")]
    assert "<b>Jo" not in client.get("/classes?class=1").text
    client.post("/classes/1/erase", json={})
    assert (classes.all(), classes.pupils(1)) == ({}, [])


@pytest.mark.parametrize("name", ["", " \u200b", "a" * 101, 7])
def test_one_bad_name_saves_nothing(client, school, name):
    reply = client.post(
        "/classes", json={"name": "3b", "pupils": [{"name": "Mia"}, {"name": name}]}
    )
    assert reply.status_code == 400
    assert school.runner.classes.all() == {}


def test_lists_and_reports_are_behind_the_pin(app, client, grown_up):
    rules = [r for r in app.url_map.iter_rules() if r.endpoint.startswith(("classes.", "reports."))]
    assert {app.view_functions[rule.endpoint].right for rule in rules} == {"grown_up"}
    assert client.get("/classes").status_code == 302
    assert client.get("/reports/export.csv?class=1").status_code == 401
    assert grown_up.get("/classes").status_code == 200
