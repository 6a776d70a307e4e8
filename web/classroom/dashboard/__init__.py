"""The teacher's dashboard and the projector."""

import threading
from functools import partial

from companion.classroom.room import Room
from companion.pin.keeper import Keeper
from web.access import Gate
from web.classroom.dashboard.forests import forests_blueprint
from web.classroom.dashboard.pages import pages_blueprint
from web.classroom.dashboard.pictures import Pictures
from web.classroom.dashboard.seating import seating_blueprint
from web.classroom.dashboard.stream import RoomStream
from web.classroom.dashboard.teaching import teaching_blueprint
from web.classroom.door import COOKIE
from web.classroom.school import School
from web.classroom.wing import Wing
from web.cookies import site_cookie

TICK_SECONDS = 0.5


def dashboard_wing(school: School, gate: Gate, keeper: Keeper) -> Wing:
    room, pictures, closed = school.room, Pictures(school), threading.Event()
    stream = partial(RoomStream, room, gate, keeper, site_cookie(COOKIE, school.owner))
    streams = {
        "/teacher/events": stream(pictures.dashboard, for_anyone=None),
        "/projector/events": stream(pictures.projector, for_anyone=pictures.public),
    }
    blueprints = [
        pages_blueprint(room, pictures),
        seating_blueprint(room),
        teaching_blueprint(room),
        forests_blueprint(),
    ]
    return Wing(blueprints, streams.get, [partial(_tick, room, closed)], closed.set)


def _tick(room: Room, closed: threading.Event) -> None:
    while not closed.wait(TICK_SECONDS):
        room.tick()
