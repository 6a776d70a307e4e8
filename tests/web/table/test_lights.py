import pytest

from companion.model.inputs import Connected
from companion.model.settings import Layout, LightSettings, Run

WIRED = (Run("stump", 16), Run("forest", 8, 8))
RING = {"built": {"stump": 4}}


@pytest.fixture(autouse=True)
def timers(tables, monkeypatch):
    """The spotlight's timers, which run out only when a test says so."""
    started = []

    class Timer:
        def __init__(self, seconds, job):
            self.run_out = job

        def start(self):
            started.append(self)

        def cancel(self):
            """Too late, as it may be for a real one."""

    monkeypatch.setattr("web.table.lights.Timer", Timer)
    tables.handle("home", Connected(("stump",), chain=WIRED))
    return started


def lights(tables):
    return tables.view("home").settings.lights


def says(client, source):
    tag = client.get("/lights").text.split(f'data-source="{source}"')[1].partition(">")[0]
    return "hidden" not in tag


def set_up_a_ring(client):
    return client.post("/lights/wizard", json=RING | {"answers": ["next", "here", "poppy"]})


def test_each_question_lights_its_led_and_the_last_answer_keeps_the_layout(client, tables):
    question = client.post("/lights/wizard", json=RING | {"answers": ["next"]}).json["question"]
    assert (question["kind"], tables.view("home").spotlight) == ("lake", 1)
    assert lights(tables).layout is None
    assert set_up_a_ring(client).json == {"question": None}
    assert lights(tables).layout == Layout((Run("stump", 4, places=(1, 0, 3, 2)),), wired=80)
    assert tables.view("home").spotlight is None
    assert says(client, "wizard")


def test_a_reset_forgets_the_layout_and_nothing_else(client, tables):
    client.put("/lights/settings", json={"volume": 0, "calm": True})
    set_up_a_ring(client)
    client.put("/lights/settings", json={"calm": False})
    client.post("/lights/reset", json={})
    assert lights(tables) == LightSettings(volume=0)
    assert says(client, "wiring")


def test_the_page_says_when_the_wiring_file_has_outdated_the_layout(client, tables):
    set_up_a_ring(client)
    tables.handle("home", Connected(("stump",), chain=(Run("stump", 24),)))
    assert says(client, "outdated")
    assert 'name="stump" value="24"' in client.get("/lights").text


def test_the_spotlight_goes_out_unless_it_is_renewed(client, tables, timers):
    for _ in range(2):
        client.post("/lights/wizard", json=RING)
    timers[0].run_out()
    assert tables.view("home").spotlight == 0
    timers[1].run_out()
    assert tables.view("home").spotlight is None


def test_a_table_without_lights_says_so(client, tables):
    tables.handle("home", Connected(("stump",)))
    assert client.get("/lights").status_code == 200
    assert set_up_a_ring(client).json["error"] == "no_lights"


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("settings", {"brightness": 500}, "brightness"),
        ("settings", {"volume": -1}, "volume"),
        ("settings", {"calm": "yes"}, "calm"),
        ("settings", {"sleep_minutes": 1e9}, "sleep_minutes"),
        ("settings", {"layout": None}, "layout"),
        ("wizard", {"built": {"stump": 0}}, "stump"),
        ("wizard", {"built": {"forest": "matrix", "rows": 99}}, "rows"),
        ("wizard", RING | {"answers": [7]}, "does not fit"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(client, tables, path, body, cause):
    before = tables.view("home")
    refusal = (client.put if path == "settings" else client.post)(f"/lights/{path}", json=body)
    assert (refusal.status_code, cause in refusal.json["message"]) == (400, True)
    assert tables.view("home") == before


def test_all_of_it_is_for_grown_ups(app):
    routes = [view for name, view in app.view_functions.items() if name.startswith("lights.")]
    assert {route.right for route in routes} == {"grown_up"}


def test_the_set_up_wizard_gets_its_visitor_back(client):
    link = 'href="setup">Continue'
    assert link in client.get("/lights?wizard=1").text
    assert link not in client.get("/lights").text
