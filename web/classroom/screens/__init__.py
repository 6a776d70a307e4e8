"""The wing of the teacher's service that tablets join."""

from collections.abc import Callable, Sequence

from companion.classroom.screens.screens import Screens
from web.access import Gate
from web.classroom.school import School
from web.classroom.screens.invitations import invitation, invitations_blueprint
from web.classroom.screens.joining import joining_blueprint
from web.classroom.screens.playing import playing_blueprint
from web.classroom.screens.stream import Streams
from web.classroom.wing import Wing
from web.cookies import site_cookie

__all__ = ["invitation", "screens_wing", "wing_of"]

Addresses = Callable[[], Sequence[str]]


def screens_wing(school: School, gate: Gate, addresses: Addresses = tuple) -> Wing:
    """`addresses` gives the IP addresses at which other devices reach this service just now."""
    return wing_of(Screens(school.room, school.owner), school, gate, addresses)


def wing_of(screens: Screens, school: School, gate: Gate, addresses: Addresses) -> Wing:
    cookie = site_cookie("tablet", school.owner)
    blueprints = [
        invitations_blueprint(screens, addresses),
        joining_blueprint(screens, cookie),
        playing_blueprint(screens, school.room, cookie),
    ]
    return Wing(blueprints, Streams(screens, gate, cookie).at, [screens.look_after], screens.close)
