import re
from functools import partial

import pytest
from flask import Flask

from companion.base.errors import BadInput
from companion.games import GAMES
from companion.model.inputs import Crowded, Fault, Health, Pressed, Sensed, Touched
from firmware.emulator.client import EmulatorClient
from firmware.emulator.rig import run_emulated
from firmware.wiring import demo_wiring
from tests.firmware.running import answered, eventually, listening, running, runtime_folder
from web.demo.emulator import STICKERS
from web.demo.emulator_api import feature
from web.server.access import OriginCheck, require_access
from web.server.api import handle_errors

WOLF, LAKE = STICKERS["wolf-1"], STICKERS["lake-1"]
STUMP = "/api/emulator/readers/stump"


def client(runtime):
    app = Flask(__name__)
    handle_errors(app)
    require_access(app, OriginCheck())
    feature(EmulatorClient(runtime)).add_to(app)
    return app.test_client()


def demo(build):
    """A client of the routes, the hands behind them, and what App hears."""
    with (
        runtime_folder() as runtime,
        listening(runtime) as app,
        running(partial(run_emulated, demo_wiring(build), runtime)),
        answered(app) as (_, messages),
    ):
        next(messages)
        yield client(runtime), EmulatorClient(runtime), messages


@pytest.fixture
def stump():
    yield from demo("stump")


@pytest.fixture(scope="module")
def untouched_rail():
    yield from demo("rail")


def test_the_box_holds_seventy_stickers_of_a_few_rolls(untouched_rail):
    box = untouched_rail[0].get("/api/emulator").json
    assert box["readers"] == ["stump"] + [f"slot-{n}" for n in range(1, 8)]
    assert tuple(box["tags"]) == GAMES.pieces
    uids = set(box["tags"].values())
    assert len(uids) == 70
    assert all(re.fullmatch("04[0-9a-f]{12}", uid) for uid in uids)
    assert len({uid[:6] for uid in uids}) == 3


def test_tags_are_laid_and_lifted(stump):
    web, hands, messages = stump
    assert web.put(STUMP, json={"uid": WOLF.upper()}).status_code == 200
    assert next(messages) == Touched("stump", WOLF)
    web.put(STUMP, json={"uids": [WOLF, "a1b2c3d4", "00112233445566778899"]})
    assert next(messages) == Crowded("stump")
    web.put(STUMP, json={"uid": None})
    assert hands.lying() == {"stump": []}


def test_a_fault_leaves_the_tags_where_they_lie(stump):
    web, hands, messages = stump
    web.put(STUMP, json={"uid": WOLF})
    next(messages)
    web.put(STUMP, json={"fault": "unplugged"})
    assert next(messages) == Health((Fault("stump", "unplugged"),))
    web.put(STUMP, json={"fault": None})
    assert next(messages) == Health(())
    web.put(STUMP, json={"fault": "reset"})
    assert next(messages).faults[0].part == "stump"
    assert hands.lying() == {"stump": [WOLF]}


def test_quick_presses_queue_instead_of_merging(stump):
    web, _, messages = stump
    buttons = ["choose", "choose", "choose", "go", "undo"]
    for button in buttons:
        assert web.post(f"/api/emulator/buttons/{button}").status_code == 200
    web.post("/api/emulator/buttons/go", json={"hold_ms": 1200})
    assert [next(messages) for _ in buttons] == [Pressed(button) for button in buttons]
    assert next(messages) == Pressed("go", held=True)


def test_the_leds_come_in_all_four_zones(stump):
    seen = stump[0].get("/api/emulator/leds").json
    lengths = {zone: len(colours) for zone, colours in seen["zones"].items()}
    assert lengths == {"forest": 64, "sunset": 30, "stump": 16, "slots": 0}
    assert all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in seen["zones"]["stump"])
    assert set(seen["zones"]["stump"]) != {"#000000"}
    assert seen["tone"] is stump[1].output()[1] is None


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("readers/stump-b", {"uid": WOLF}, 404, "The readers are stump, slot-1"),
        ("readers/stump", {}, 400, "Give uid, uids or fault"),
        ("readers/stump", [], 400, "Expected `object`"),
        ("readers/stump", {"tag": WOLF}, 400, "unknown field `tag`"),
        ("readers/stump", {"uid": "wolf-1"}, 400, "'wolf-1' is no UID"),
        ("readers/stump", {"uid": "04a1b2"}, 400, "4, 7 or 10 bytes"),
        ("readers/stump", {"uid": WOLF + "\n"}, 400, "is no UID"),
        ("readers/stump", {"uid": "\ud800"}, 400, ""),
        ("readers/stump", {"uid": 4}, 400, "$.uid"),
        ("readers/stump", {"uids": [WOLF, ""], "fault": "unplugged"}, 400, "'' is no UID"),
        ("readers/stump", {"uids": [WOLF] * 71}, 400, "At most 70"),
        ("readers/stump", {"uid": WOLF, "uids": []}, 400, "not both"),
        ("readers/stump", {"uid": WOLF, "fault": "wet"}, 400, "$.fault"),
        ("buttons/stop", {}, 404, "The buttons are go, choose, undo"),
        ("buttons/go", {"hold_ms": -1}, 400, "$.hold_ms"),
        ("buttons/go", {"hold_ms": float("nan")}, 400, "not a number"),
        ("buttons/go", {"hold_ms": 1e9}, 400, "$.hold_ms"),
        ("buttons/go", {"hold_ms": "long"}, 400, "$.hold_ms"),
    ],
)
def test_a_bad_request_names_its_cause_and_lays_nothing(untouched_rail, path, body, status, cause):
    web, hands, _ = untouched_rail
    method = "PUT" if path.startswith("readers") else "POST"
    answer = web.open(f"/api/emulator/{path}", method=method, json=body)
    assert (answer.status_code, set(answer.json)) == (status, {"error", "message"})
    assert cause in answer.json["message"]
    assert not any(hands.lying().values())


def test_hands_refuse_a_reader_that_is_not_there(untouched_rail):
    with pytest.raises(BadInput, match="The readers are"):
        untouched_rail[1].lay("slot-8", [WOLF])


def test_stickers_and_loose_wires_outlast_a_restart_of_device():
    with runtime_folder() as runtime:
        web, hands = client(runtime), EmulatorClient(runtime)
        device = partial(run_emulated, demo_wiring("rail"), runtime)
        assert web.get("/api/emulator").status_code == 503
        with running(device):
            eventually(hands.lying)
            hands.lay("slot-2", [LAKE])
            hands.set_fault("slot-5", "unplugged")
        away = web.put(STUMP, json={"uid": WOLF})
        assert (away.status_code, away.json["error"]) == (503, "device_away")
        with listening(runtime) as app, running(device), answered(app) as (_, messages):
            connected = next(messages)
    assert connected.slots[1] == Sensed("slot-2", LAKE)
    assert connected.faults == (Fault("slot-5", "unplugged"),)
