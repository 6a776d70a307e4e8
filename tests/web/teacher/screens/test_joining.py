import asyncio

import pytest

from companion.classroom.screens import screens
from tests.web.teacher.screens.service import Service

DOCKER_AND_WIFI = ("169.254.3.4", "172.17.0.1", "192.168.8.20")


def pair_request(browser, code):
    return browser.post("/join", json={"code": code})


def numbers(service):
    service.screens.do_the_rounds()
    return [class_table.number for class_table in service.runner.tables.all()]


def test_a_tablet_joins_once_and_then_goes_straight_to_its_table(service):
    browser = service.browser()
    assert "For the teacher" in browser.get("/").text
    joined = pair_request(browser, service.code())
    assert "HttpOnly" in joined.headers["Set-Cookie"]
    assert pair_request(browser, service.code()).json() == joined.json()
    assert browser.get("/").headers["Location"] == joined.json()["url"]
    assert browser.get("/?code=1").status_code == 200
    assert numbers(service) == [1]


def test_the_invitation_needs_the_pin_but_its_picture_tells_nothing(service):
    invitation = service.browser().get("/join/invitation").json()
    service.auth.set_pin("2468")
    assert service.browser().get("/join/invitation").status_code == 401
    for path in (invitation["qr"], "/join/0000.svg"):
        assert service.browser().get(path).headers["Content-Type"].startswith("image/svg+xml")
    assert service.browser().get("/join/anything.svg").status_code == 404


@pytest.mark.parametrize(
    ("visited", "addresses", "offered"),
    [
        ("localhost:8080", DOCKER_AND_WIFI, "192.168.8.20:8080"),
        ("127.0.0.1:8080", ("172.17.0.1", "10.1.2.3"), "10.1.2.3:8080"),
        ("localhost", DOCKER_AND_WIFI, "192.168.8.20"),
        ("10.0.0.5:8080", DOCKER_AND_WIFI, "10.0.0.5:8080"),
        ("lesson.example:8080", DOCKER_AND_WIFI, "lesson.example:8080"),
        ("localhost:8080", (), "localhost:8080"),
    ],
)
def test_the_invitation_has_an_address_that_tablets_reach(visited, addresses, offered):
    teacher = Service(addresses).browser(url=f"http://{visited}")
    invitation = teacher.get("/join/invitation").json()
    assert invitation["url"] == f"http://{offered}/?code={invitation['code']}"


def test_guessing_is_slowed_for_the_guesser_alone(service):
    guesser = service.browser("10.0.0.7")
    assert [pair_request(guesser, "0000").status_code for _ in range(3)] == [403, 403, 429]
    assert pair_request(guesser, service.code()).status_code == 429
    assert pair_request(service.browser("10.0.0.8"), service.code()).status_code == 200
    service.clock.sleep(5)
    assert pair_request(guesser, service.code()).status_code == 200
    assert "10 seconds" in pair_request(guesser, "0000").json()["message"]
    service.clock.sleep(15 * 60)
    assert pair_request(guesser, "0000").status_code == 403


def test_the_room_fills_up(service, monkeypatch):
    monkeypatch.setattr(screens, "MOST_TABLES", 2)
    first, _ = service.tablet(), service.tablet()
    assert pair_request(service.browser(), service.code()).json()["error"] == "room_full"
    service.runner.remove_table(first.id)
    assert pair_request(service.browser(), service.code()).status_code == 200


def test_one_table_cannot_see_or_play_at_another(service):
    ours, theirs = service.seat(2, game="crossing")
    body = {"version": theirs.scene["version"]}
    for browser in (ours.http, service.browser()):
        assert browser.get(theirs.path).headers["Location"] == "/"
        assert browser.get(f"{theirs.path}api/state").status_code == 403
        for route in ("uncover", "taps", "help"):
            assert browser.post(f"{theirs.path}api/{route}", json=body).status_code == 403


def test_a_spare_tablet_takes_over_after_a_flat_battery(service):
    (flat,) = service.seat(game="crossing")
    flat.move()
    hand = flat.uncover()
    spare, code = service.tablet(), service.code(flat)
    assert service.code(flat) == code
    spare = service.tablet(code, spare.http)
    assert (spare.id, spare.scene, spare.uncover()) == (flat.id, flat.scene, hand)
    assert flat.look()["error"] == "not_yours"
    assert pair_request(flat.http, code).status_code == 403
    assert numbers(service) == [1]


def test_a_station_tells_of_a_new_tablet_and_a_restart_is_none(service):
    flat = service.tablet()
    first = service.runner.tables.get(flat.id).tablet
    service.restart()
    assert service.runner.tables.get(flat.id).tablet == first
    service.tablet(service.code(flat))
    assert service.runner.tables.get(flat.id).tablet != first


def test_a_code_for_taking_over_runs_out(service):
    code = service.code(service.tablet())
    service.clock.sleep(15 * 60)
    assert pair_request(service.browser(), code).status_code == 403
    assert service.browser().get("/join/invitation?table=nowhere").status_code == 404


@pytest.mark.parametrize("power_cut", [False, True])
def test_a_removed_table_counts_as_it_stands_and_leaves_only_its_game(service, power_cut):
    (tablet,) = service.seat(game="crossing")
    tablet.move()
    service.runner.remove_table(tablet.id)
    assert tablet.look()["error"] == "not_yours"
    if power_cut:
        service.restart()
    assert [(result.finished, result.state.pile) for result in service.results] == [(False, 39)]
    assert service.store.count_games() == 1
    assert [name for name in service.store.names("") if tablet.id in name] == []


def test_a_table_is_online_while_its_tablet_listens_and_calls_in(service):
    tablet = service.tablet()
    class_table = service.runner.tables.get(tablet.id)

    async def listen(cookie):
        sent, never = asyncio.Queue(), asyncio.Queue()
        scope = {"headers": [(b"host", b"localhost"), (b"cookie", cookie.encode())]}
        stream = service.feature.stream_at(f"{tablet.path}api/events")
        serving = asyncio.create_task(stream(scope, never.get, sent.put))
        return (await sent.get())["status"], sent, serving

    async def lesson():
        assert (await listen("tablet=guessed"))[0] == 403
        assert not class_table.online
        _, sent, serving = await listen(tablet.http.get("/").request.headers["Cookie"])
        assert b'"step":"waiting"' in (await sent.get())["body"]
        assert class_table.online
        service.clock.sleep(screens.SILENCE_SECONDS)
        service.screens.do_the_rounds()
        assert not class_table.online
        tablet.look()
        assert class_table.online
        service.tablet(service.code(tablet))
        await serving
        assert not class_table.online

    asyncio.run(asyncio.wait_for(lesson(), 10))
