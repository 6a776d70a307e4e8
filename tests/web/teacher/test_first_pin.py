import pytest

from companion.auth.pin_auth import forget_pin
from companion.classroom.teacher_pin import TeacherPinAuth
from tests.clock import FakeClock
from web.server.access import OriginCheck
from web.server.cookies import site_cookie
from web.teacher.app import create_app
from web.teacher.first_pin import FirstPinCheck, feature

FIRST_PIN = {"pin": "2468"}


class Service:
    def __init__(self, school, clock):
        self.school, self.clock, self.wall = school, clock, FakeClock()
        self.restart()

    def restart(self, away=0):
        self.clock.time = 5.0
        self.wall.time += away
        auth = TeacherPinAuth(self.school.tables.store, self.clock.now, self.wall.now)
        self.door = FirstPinCheck(auth)
        self.app = create_app(self.school, OriginCheck(), auth, [feature(self.door)])

    def device(self, address="127.0.0.1"):
        client = self.app.test_client()
        client.environ_base["REMOTE_ADDR"] = address
        return client

    def admits(self, browser):
        again = self.device()
        name = site_cookie("teacher", self.school.tables).name
        again.set_cookie(name, browser.get_cookie(name).value)
        return again.get("/classes").status_code == 200


@pytest.fixture
def service(school, clock):
    return Service(school, clock)


@pytest.fixture
def laptop(service):
    laptop = service.device()
    assert laptop.post("/pin/first", json=FIRST_PIN).status_code == 200
    return laptop


def test_a_child_on_the_network_cannot_choose_the_first_pin(service):
    tablet = service.device("192.168.4.23")
    assert "There is no PIN yet" in tablet.get("/pin?key=gü3ssed").text
    assert tablet.post("/pin/first", json=FIRST_PIN).json["error"] == "key_needed"
    assert tablet.get("/healthz").json == {"ok": True}


def test_the_printed_address_lets_one_device_choose_it(service):
    laptop, tablet = service.device("192.168.4.2"), service.device("192.168.4.23")
    assert laptop.get(f"/pin?key={service.door.key}").status_code == 200
    assert tablet.post("/pin/first", json=FIRST_PIN).status_code == 403
    assert laptop.post("/pin/first", json=FIRST_PIN).status_code == 200
    assert tablet.get("/pin").status_code == 200


def test_a_forgotten_pin_ends_the_session_and_shuts_the_door_again(service, laptop):
    with service.school.tables.store() as store:
        forget_pin(store)
    assert not service.admits(laptop)
    assert service.device("192.168.4.23").post("/pin/first", json=FIRST_PIN).status_code == 403


def test_the_session_outlives_a_restart(service, laptop):
    service.restart(away=90)
    assert service.admits(laptop)


def test_a_long_lesson_keeps_its_session_through_a_restart(service, laptop):
    for _third in range(3):
        service.clock.sleep(20 * 60)
        service.wall.sleep(20 * 60)
        assert service.admits(laptop)
    service.restart(away=90)
    assert service.admits(laptop)


@pytest.mark.parametrize("away", [31 * 60, -31 * 60])
def test_a_session_does_not_outlive_a_long_stop(service, laptop, away):
    service.restart(away)
    assert not service.admits(laptop)


def test_locking_outlives_a_restart_too(service, laptop):
    other = service.device()
    other.post("/pin/unlock", json=FIRST_PIN)
    other.post("/pin/lock")
    service.restart()
    assert not service.admits(laptop)
