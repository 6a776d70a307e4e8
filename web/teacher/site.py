"""The classroom that this site's pages work with."""

from companion.classroom.lesson_runner import LessonRunner, TeacherContext
from companion.classroom.screens.screens import Screens
from web.server.cookies import SiteCookie
from web.server.feature import PerApp

site = PerApp[TeacherContext]()
screens = PerApp[Screens]()
cookie = PerApp[SiteCookie]()  # ties a tablet to its table


def lesson_runner() -> LessonRunner:
    return site().runner
