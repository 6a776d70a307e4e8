import pytest

from companion.classroom.register import Register
from companion.classroom.room import Room
from companion.pin.keeper import Keeper
from web.access import Gate
from web.classroom.app import create_app
from web.classroom.school import School


@pytest.fixture
def school(owner):
    return School(Room(Register(":memory:"), owner.now), owner)


@pytest.fixture
def app(school):
    """With no PIN set, so that every page is open."""
    keeper = Keeper(school.owner.store, school.owner.now, open_without_pin=True)
    return create_app(school, Gate(), keeper)
