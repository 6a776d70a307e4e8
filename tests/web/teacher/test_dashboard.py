import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.classroom.lesson_runner import TeacherContext
from companion.classroom.messages import Report
from companion.classroom.teacher_pin import TeacherPinAuth
from companion.games.crossing.generator import grow_forest
from companion.model.inputs import Connected
from tests.companion.classroom.school import A_WINS_A_ROUND
from tests.companion.classroom.school import School as Desks
from tests.e2e.demo import until
from web.server.access import OriginCheck
from web.teacher.app import create_app
from web.teacher.dashboard import dashboard_feature, stream

DUELS = {"game": "duel", "one_round": True}
ONE_HOP = {"game": "crossing", "forest": ["S-H"]}


class Teacher(Desks):
    def __init__(self):
        super().__init__()
        for table_id in self.table_ids:
            self.tables.handle(table_id, Connected(()))
        school = TeacherContext(self.runner, self.tables)
        self.auth = TeacherPinAuth(self.tables.store, self.clock.now, self.clock.now)
        self.feature = dashboard_feature(school, OriginCheck(), self.auth)
        self.app = create_app(school, OriginCheck(), self.auth, [self.feature])
        self.laptop = self.app.test_client()
        self.laptop.post("/pin/first", json={"pin": "2468"})

    def post(self, path, **body):
        return self.laptop.post(f"/teacher/{path}", json=body)

    def begin(self, plan, absent=()):
        wish = {"class_id": self.class_id, "plan": plan, "absent": absent}
        seating = self.post("groups", **wish).json["seating"]
        assert self.post("start", seating=seating, **wish).status_code == 200
        return seating

    @property
    def sees(self):
        return self.laptop.get("/teacher/state").json

    @property
    def statuses(self):
        return [table["status"] for table in self.sees["tables"]]


@pytest.fixture
def teacher():
    return Teacher()


def test_every_route_of_the_teacher_needs_the_pin(teacher):
    rules = [rule for rule in teacher.app.url_map.iter_rules() if rule.rule.startswith("/teacher/")]
    child = teacher.app.test_client()
    for rule in rules:
        (method,) = rule.methods - {"HEAD", "OPTIONS"}
        path = rule.build(dict.fromkeys(rule.arguments, 1))[1]
        assert child.open(path, method=method).status_code == 401, path
    assert len(rules) > 10


def test_nobody_is_left_out_and_a_second_press_starts_nothing(teacher):
    wish = {"class_id": teacher.class_id, "plan": DUELS}
    refused = teacher.post("start", seating={"groups": {"table-1": teacher.pupils[:5]}}, **wish)
    assert refused.json["message"] == "Not at a table yet: Finn Sand, Gül Tan."
    seating = teacher.begin(DUELS)
    assert teacher.post("start", seating=seating, **wish).json["error"] == "running"
    presses = [teacher.post("next-round", after=1, seating=seating).status_code for _ in range(2)]
    assert (presses, teacher.sees["lesson"]["title"]) == ([200, 409], "The Duel · Round 2")


@pytest.mark.parametrize("bad", [{"forest": ["S o"]}, {"forest": []}, {"edges": {"lake": "west"}}])
def test_a_plan_that_no_table_could_play_is_never_stored(teacher, bad):
    wish = {"class_id": teacher.class_id, "plan": ONE_HOP | bad}
    seating = teacher.post("groups", **wish).json["seating"]
    assert teacher.post("start", seating=seating, **wish).status_code == 400
    assert teacher.runner.lessons.of_class(teacher.class_id) == []


def test_a_card_tells_the_score_and_whose_turn_it_is(teacher):
    teacher.begin({"game": "duel"})
    teacher.play("deal", "turn basket-4")
    card = teacher.sees["tables"][0]
    assert (card["score"], card["to_move"]) == ("Rounds 0:0 · Baskets 1:0", 1)
    assert 0 < card["progress"] < 1


def test_stuck_is_a_long_silence_or_refusals_in_a_row_and_a_pause_is_neither(teacher):
    teacher.begin(DUELS)
    teacher.clock.sleep(89)
    teacher.play("pass", "pass", "pass")
    teacher.play("deal", at="table-2")
    teacher.clock.sleep(1)
    assert teacher.statuses == ["refused", "playing", "silent"]
    assert teacher.sees["call"] == "Tables 1, 3 need you."
    teacher.post("pause", paused=True)
    teacher.clock.sleep(300)
    assert (teacher.statuses, teacher.sees["call"]) == (["paused"] * 3, "")
    teacher.post("pause", paused=False)
    assert teacher.statuses[1:] == ["playing", "playing"]


def test_help_a_fault_and_a_lost_table_each_show(teacher):
    teacher.begin(DUELS)
    with teacher.tables.table("table-1") as table:
        table.ask_for_help(True)
    teacher.runner.tables.hear("table-2", Report(9, "plant", faulty=True))
    teacher.runner.tables.set_online("table-3", False)
    assert teacher.statuses == ["help", "fault", "offline"]
    assert teacher.post("answer-help", table="table-3").json["error"] == "offline"
    teacher.post("answer-help", table="table-1")
    assert teacher.statuses[0] == "playing"


def test_a_table_that_plays_something_else_can_be_called_back(teacher):
    teacher.begin(DUELS)
    teacher.runner.tables.hear("table-1", Report(9, "lay"))
    assert teacher.statuses[0] == "elsewhere"
    teacher.post("play-again", table="table-1")
    assert teacher.statuses[0] == "playing"


def test_undo_takes_back_only_the_move_that_the_teacher_saw(teacher):
    teacher.begin(DUELS)
    teacher.play("deal", "pass")
    seen = teacher.sees["tables"][0]["version"]
    answers = [teacher.post("undo", table="table-1", version=seen).status_code for _ in range(2)]
    state = teacher.view().state
    assert (answers, state.phase, state.to_move) == ([200, 409], "turn", "a")


def test_more_time_adds_up_and_reopens_games_that_were_stopped(teacher):
    teacher.begin(DUELS | {"minutes": 10})
    teacher.play(*A_WINS_A_ROUND)
    teacher.post("more-time", minutes=5)
    assert teacher.sees["lesson"]["seconds_left"] == 900
    teacher.post("stop")
    assert teacher.statuses == ["finished", "stopped", "stopped"]
    assert teacher.post("play-again", table="table-1").status_code == 400
    teacher.post("more-time", minutes=5)
    assert (teacher.sees["lesson"]["seconds_left"], teacher.statuses[1]) == (1200, "playing")


def test_the_wings_job_stops_play_when_time_is_up(teacher):
    teacher.begin(DUELS | {"minutes": 10})
    teacher.clock.sleep(600)
    with ThreadPoolExecutor() as thread:
        thread.submit(*teacher.feature.jobs)
        try:
            until(lambda: teacher.statuses == ["stopped"] * 3)
        finally:
            teacher.feature.close()
    assert teacher.collect() == 3


def test_the_class_gathers_the_hazelnuts_of_every_game(teacher):
    teacher.begin(ONE_HOP)
    for _game in range(2):
        teacher.play("reveal meadow-1")
        score = teacher.view().state.score
        teacher.collect()
        presses = [teacher.post("play-again", table="table-1").status_code for _ in range(2)]
        assert presses == [200, 400]
    assert teacher.laptop.get("/projector/state").json["lesson"]["hazelnuts"] == 2 * score > 0


def test_a_removed_tables_game_counts_and_its_children_can_sit_elsewhere(teacher):
    child = teacher.begin(DUELS)["groups"]["table-1"][0]
    teacher.post("remove", table="table-1")
    assert (teacher.collect(), teacher.view().in_lesson) == (1, False)
    assert teacher.post("latecomer", pupil=child, table="table-3").json["message"][-7:] == "Table 3"
    assert [len(table["group"]) for table in teacher.sees["tables"]] == [2, 3]


def test_the_projector_names_children_only_if_wished_and_never_without_the_pin(teacher):
    def shown(browser):
        wall = browser.get("/projector/state").json
        names = teacher.runner.round.shown_as.values()
        return sum(name in json.dumps(wall, ensure_ascii=False) for name in names), wall["code"]

    teacher.begin(DUELS)
    assert shown(teacher.laptop) == (0, False)
    teacher.laptop.put("/teacher/projector", json={"names": True, "code": True})
    assert (shown(teacher.laptop), shown(teacher.app.test_client())) == ((7, True), (0, False))


def test_a_forest_grows_from_its_code(teacher):
    grown = teacher.laptop.get("/teacher/forest?level=easy&code=%20OWL").json["forest"]
    assert tuple(grown) == grow_forest("owl", "easy")
    for bad in ("level=easy&code=", "level=steep&code=owl"):
        assert teacher.laptop.get(f"/teacher/forest?{bad}").status_code == 400


def listen(teacher, path, *deeds, signed_in=True, host="localhost"):
    """The stream's status, and its picture after each deed. None stands for its end."""

    async def page():
        sent = asyncio.Queue()
        cookie = teacher.laptop.get("/healthz").request.headers["Cookie"] if signed_in else ""
        scope = {"headers": [(b"host", host.encode()), (b"cookie", cookie.encode())]}
        serving = asyncio.create_task(
            teacher.feature.stream_at(path)(scope, asyncio.Queue().get, sent.put)
        )
        seen = [(await sent.get())["status"]]
        await sent.get()
        for deed in deeds:
            deed()
            body = (await sent.get()).get("body")
            seen.append(body and json.loads(body.removeprefix(b"data: ")))
        serving.cancel()
        return seen

    with ThreadPoolExecutor() as thread:  # the browser tests keep a loop running in this one
        return thread.submit(asyncio.run, asyncio.wait_for(page(), 20)).result()


def test_the_stream_needs_the_gate_and_the_pin(teacher):
    assert listen(teacher, "/teacher/events", signed_in=False) == [401]
    assert listen(teacher, "/teacher/events", host="elsewhere.example") == [403]
    assert listen(teacher, "/projector/events", signed_in=False) == [200]


def test_many_moves_make_one_picture(teacher):
    teacher.begin(DUELS)
    _, picture = listen(teacher, "/teacher/events", lambda: teacher.play(*A_WINS_A_ROUND))
    assert picture["tables"][0]["status"] == "finished"


@pytest.mark.parametrize("page", ["teacher", "projector"])
def test_locking_takes_the_names_off_a_stream_that_is_open(teacher, page, monkeypatch):
    monkeypatch.setattr(stream, "CHECK_PIN_SECONDS", 0)
    teacher.begin(DUELS)
    teacher.laptop.put("/teacher/projector", json={"names": True})

    def lock():
        teacher.auth.lock_now()
        teacher.runner.changed()

    _, before, after = listen(teacher, f"/{page}/events", teacher.runner.changed, lock)
    assert ("Ada" in str(before), "Ada" in str(after)) == (True, False)


def test_the_teachers_lists_have_full_names(teacher):
    class_id = teacher.runner.classes.add("3a", [(n, None) for n in ("Mia Meyer", "Tom", "Tom")])
    pupils = teacher.laptop.get(f"/teacher/pupils/{class_id}").json["pupils"]
    assert [pupil["name"] for pupil in pupils] == ["Mia Meyer", "Tom 1", "Tom 2"]


def test_the_children_of_a_removed_table_are_still_here(teacher):
    teacher.begin(DUELS, absent=teacher.pupils[:2])
    teacher.post("remove", table="table-1")
    assert teacher.sees["lesson"]["here"] == teacher.pupils[2:]


def test_a_seating_with_a_child_who_has_been_erased_says_so(teacher):
    wish = {"class_id": teacher.class_id, "plan": DUELS}
    seating = teacher.post("groups", **wish).json["seating"]
    teacher.runner.erase_pupil(teacher.pupils[0])
    refused = teacher.post("start", seating=seating, **wish)
    assert refused.json["message"].startswith("The class has changed.")


@pytest.mark.parametrize("language", ["de", "fr"])
def test_refusals_follow_the_browsers_language(teacher, language):
    seated = {"class_id": teacher.class_id, "seating": {"groups": {"table-1": [1, 2]}}}
    seated["absent"] = teacher.pupils[2:]
    requests = {
        "teacher/start": seated | {"plan": ONE_HOP | {"forest": ["S o"]}},
        "teacher/groups": {"class_id": 99, "plan": DUELS},
        "teacher/next-round": {"after": 1, "seating": {"groups": {}}},
        "teacher/latecomer": {"pupil": 1},
        "teacher/more-time": {"minutes": 5},
        "teacher/undo": {"table": "none", "version": 1},
        "teacher/forest?level=steep": None,
        "reports/export.csv?class=99": None,
    }
    for path, body in requests.items():
        english, other = (
            teacher.laptop.open(
                path, method="POST" if body else "GET", json=body, headers={"Accept-Language": code}
            ).json["message"]
            for code in ("en", language)
        )
        assert english[:12] != other[:12], path


def test_a_stream_refuses_in_the_browsers_language(teacher):
    async def refusal():
        sent = asyncio.Queue()
        scope = {"headers": [(b"host", b"localhost"), (b"accept-language", b"de")]}
        await teacher.feature.stream_at("/teacher/events")(scope, None, sent.put)
        await sent.get()
        return json.loads((await sent.get())["body"])

    german = teacher.app.test_client().get("/teacher/state", headers={"Accept-Language": "de"})
    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, refusal()).result() == german.json
