"""The teacher's service with its screen tables, in this process and on a fake clock."""

from random import Random

import httpx

from companion.auth.pin_auth import PinAuth
from companion.classroom.database import ClassDatabase
from companion.classroom.lesson_runner import LessonRunner, TeacherContext
from companion.classroom.plan import Plan, SeatingPlan
from companion.classroom.screens.screens import Screens
from companion.games import GAMES
from companion.store.store import Store
from companion.table.tables import Tables
from tests.clock import FakeClock
from tests.e2e.tablets import HttpTablet
from web.server.access import OriginCheck
from web.teacher.app import create_app
from web.teacher.screens import screens_feature

NAMES = ["Ada", "Bo", "Cem", "Dora", "Eli", "Finn"]


class Service:
    def __init__(self, addresses=(), store=None):
        self.clock = FakeClock()
        self.database, self.store = ClassDatabase(":memory:"), store or Store(":memory:", GAMES)
        self.addresses = addresses
        self.restart()
        self.class_id = self.runner.classes.add("2b", [(name, None) for name in NAMES])
        self.pupils = [pupil.id for pupil in self.runner.classes.pupils(self.class_id)]

    def restart(self):
        self.runner = LessonRunner(self.database, self.clock.now)
        self.tables = Tables(self.store, GAMES, self.clock.now)
        school, self.screens = (
            TeacherContext(self.runner, self.tables),
            Screens(self.runner, self.tables),
        )
        self.feature = screens_feature(self.screens, school, OriginCheck(), lambda: self.addresses)
        self.auth = PinAuth(self.tables.store, self.tables.now, open_without_pin=True)
        self.app = create_app(school, OriginCheck(["lesson.example"]), self.auth, [self.feature])

    def browser(self, device="127.0.0.1", url="http://localhost:8080"):
        """It keeps its cookies through a restart."""
        transport = httpx.WSGITransport(lambda *call: self.app(*call), remote_addr=device)
        return httpx.Client(transport=transport, base_url=url)

    def code(self, table=None):
        params = {"table": table.id} if table else {}
        return self.browser().get("/join/invitation", params=params).json()["code"]

    def tablet(self, code=None, browser=None):
        return HttpTablet("", code or self.code(), Random(1), browser or self.browser())

    def seat(self, count=1, **plan):
        """Starts a lesson with a pair at each of so many new tablets, and gives those."""
        tablets = [self.tablet() for _ in range(count)]
        groups = {t.id: tuple(self.pupils[2 * n : 2 * n + 2]) for n, t in enumerate(tablets)}
        self.runner.start(self.class_id, Plan(**plan), SeatingPlan(groups))
        for tablet in tablets:
            tablet.look()
        return tablets

    def take_back(self, tablet):
        """The teacher's undo."""
        self.runner.tables.get(tablet.id).link.undo(tablet.look()["version"])
        tablet.look()

    @property
    def results(self):
        self.screens.do_the_rounds()
        lesson = self.runner.lessons.of_class(self.class_id)[0]
        return [s.result for s in self.runner.lessons.sittings(lesson.id) if s.result]


def play_out(tablet):
    while tablet.move():
        pass
    return tablet.scene
