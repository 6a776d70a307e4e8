import pytest

from companion.auth.pin_auth import Keeper
from companion.classroom.context import School
from companion.classroom.database import Register
from companion.classroom.lesson_runner import Room
from web.server.access import Gate
from web.teacher.app import create_app


@pytest.fixture
def school(owner):
    return School(Room(Register(":memory:"), owner.now), owner)


@pytest.fixture
def app(school):
    """With no PIN set, so that every page is open."""
    keeper = Keeper(school.owner.store, school.owner.now, open_without_pin=True)
    return create_app(school, Gate(), keeper)
