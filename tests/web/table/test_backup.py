import base64
import threading

import pytest

from companion.backup.staging import stage
from companion.games.duel.rules import DuelOptions
from tests.companion.backup.tables import backup_of, familys_table, new_table, play


@pytest.fixture
def tables(tmp_path):
    return familys_table(tmp_path / "woodlight.db")


@pytest.fixture
def gate_to_the_check(monkeypatch):
    """Checks in this process, and only while the event is set."""
    origins = threading.Event()
    origins.set()

    def errand(*_):
        return lambda *arguments: origins.wait() and stage(*arguments)

    monkeypatch.setattr("companion.backup.archive.ChildCall", errand)
    return origins


def upload(client, data, **options):
    body = {"data": base64.b64encode(data).decode()}
    return client.post("/grown-ups/uploads", json=body, **options)


def verdict_on(client, reply):
    while reply.status_code == 202:
        reply = client.get(f"/grown-ups/uploads/{reply.json['id']}")
    return reply.json


def restore(client, checked):
    return client.post(f"/grown-ups/uploads/{checked['id']}/restore")


def traces_of(text, folder):
    return [file.name for file in folder.iterdir() if text.encode() in file.read_bytes()]


def test_a_restore_shows_what_it_would_replace_and_waits_for_a_yes(client, tables, tmp_path):
    before, saved = backup_of(tables), client.get("/grown-ups/backup")
    assert saved.headers["Content-Disposition"].endswith(".woodlight")
    play(tables, DuelOptions())
    checked = verdict_on(client, upload(client, saved.data))
    assert (checked["here"]["games"], checked["file"]["games"]) == (3, 2)
    assert backup_of(tables) != before
    assert restore(client, checked).status_code == 200
    assert backup_of(tables) == before
    assert restore(client, checked).status_code == 400
    assert list(tmp_path.glob("*incoming*")) == []


@pytest.mark.usefixtures("gate_to_the_check")
def test_a_refused_file_changes_nothing_and_says_why_in_the_browsers_language(client, tables):
    before = backup_of(tables)
    good = verdict_on(client, upload(client, before))
    reply = upload(client, before[:-9], headers={"Accept-Language": "de"})
    assert "beschädigt" in verdict_on(client, reply)["message"]
    assert restore(client, good).status_code == 400
    assert "holds more" in upload(client, bytes(16_001_000)).json["message"]
    assert client.post("/grown-ups/uploads", json={"data": "?"}).status_code == 400
    assert backup_of(tables) == before


def test_play_goes_on_during_a_long_check(client, tables, gate_to_the_check, monkeypatch):
    gate_to_the_check.clear()
    monkeypatch.setattr("web.table.backup.PATIENCE_SECONDS", 0)
    waiting = upload(client, backup_of(tables))
    assert waiting.status_code == 202
    assert client.post("/api/moves", json={"move": "pass"}).status_code == 200
    assert restore(client, waiting.json).json["error"] == "busy"
    assert upload(client, b"").json["error"] == "busy"
    gate_to_the_check.set()
    assert restore(client, verdict_on(client, waiting)).status_code == 200


def test_no_other_site_can_send_a_backup(client, tables):
    elsewhere = upload(client, backup_of(tables), headers={"Origin": "http://a.example"})
    as_a_form = client.post("/grown-ups/uploads", data={"data": "AAAA"})
    assert (elsewhere.json["error"], as_a_form.json["error"]) == ("foreign_origin", "not_json")


@pytest.mark.usefixtures("gate_to_the_check")
def test_erasing_leaves_no_trace_of_past_games_and_spares_a_running_one(client, tables, tmp_path):
    upload(client, backup_of(tables))  # and never answered
    assert traces_of("reveal poppy", tmp_path)
    state = tables.view("home").state
    assert client.delete("/grown-ups/history").status_code == 200
    assert traces_of("reveal poppy", tmp_path) == []
    assert new_table(tmp_path / "woodlight.db").view("home").state == state


def test_erasing_clears_a_game_that_is_over_from_the_table(client, tables, tmp_path):
    client.post("/api/buttons/go", json={"held": True})
    client.delete("/grown-ups/history")
    assert client.post("/api/buttons/undo").json["state"] is None
    assert traces_of("turn hunter", tmp_path) == []
