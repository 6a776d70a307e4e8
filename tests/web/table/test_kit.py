import re

import pytest

from companion.base import child_call
from tests.companion.kit.reading import pages_of


def test_a_download_has_the_paper_and_the_browsers_language_and_is_made_once(client):
    asked = {"path": "/kit/stump.pdf?paper=letter", "headers": {"Accept-Language": "de-AT"}}
    reply = client.get(**asked)
    assert reply.mimetype == "application/pdf"
    assert "filename=woodlight-stump-letter-de.pdf" in reply.headers["Content-Disposition"]
    lid = pages_of(reply.data)[0]
    assert round(lid.width) == 216
    assert "Der Deckel des Baumstumpfs" in lid.text()
    with child_call._one_at_a_time:
        assert client.get(**asked).data == reply.data


@pytest.mark.parametrize(
    ("accepted", "paper"),
    [("en-US,en;q=0.9", "letter"), ("fr-CA", "letter"), ("en-GB", "a4"), ("ca", "a4"), ("", "a4")],
)
def test_the_browsers_country_suggests_the_paper(client, accepted, paper):
    html = client.get("/kit", headers={"Accept-Language": accepted}).text
    assert re.findall(r'name="paper" value="(\w+)" checked', html) == [paper]


@pytest.mark.parametrize(
    ("path", "status"), [("/kit/owl.pdf", 404), ("/kit/cards.pdf?paper=a3", 400)]
)
def test_an_unknown_file_or_paper_starts_no_work(client, path, status):
    with child_call._one_at_a_time:
        assert client.get(path).status_code == status


def test_while_another_file_is_made_the_browser_is_asked_to_come_back(client):
    with child_call._one_at_a_time:
        reply = client.get("/kit/cards.pdf")
    assert (reply.status_code, reply.json["error"]) == (503, "busy")
    assert reply.headers["Retry-After"] == reply.headers["Refresh"] == "2"


def test_a_file_that_cannot_be_made_is_explained_and_logged(client, monkeypatch, caplog):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    reply = client.get("/kit/cards.pdf")
    assert (reply.status_code, reply.json["error"]) == (500, "not_made")
    assert "/no/such/python" in caplog.text


def test_only_the_wizard_gets_a_way_back_to_it(client):
    assert 'href="setup"' in client.get("/kit?wizard=1").text
    assert 'href="setup"' not in client.get("/kit").text
