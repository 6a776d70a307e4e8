"""The classroom that this site's pages work with."""

from companion.classroom.context import School
from companion.classroom.lesson_runner import Room
from companion.classroom.screens.screens import Screens
from web.server.cookies import SiteCookie
from web.server.feature import PerApp

site = PerApp[School]()
screens = PerApp[Screens]()
cookie = PerApp[SiteCookie]()  # ties a tablet to its table


def runner() -> Room:
    return site().room
