import pytest

from companion.auth.pin_auth import PinAuth
from companion.classroom.database import ClassDatabase
from companion.classroom.lesson_runner import LessonRunner, TeacherContext
from web.server.access import OriginCheck
from web.teacher.app import create_app


@pytest.fixture
def school(tables):
    return TeacherContext(LessonRunner(ClassDatabase(":memory:"), tables.now), tables)


@pytest.fixture
def app(school):
    """With no PIN set, so that every page is open."""
    auth = PinAuth(school.tables.store, school.tables.now, open_without_pin=True)
    return create_app(school, OriginCheck(), auth)
