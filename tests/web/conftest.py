import pytest

from companion.store.store import Store
from companion.table.owner import Owner
from tests.clock import FakeClock
from web.access import Gate
from web.app import create_app
from web.home import Home


@pytest.fixture
def owner():
    owner = Owner(Store(":memory:"), FakeClock().now)
    owner.open("home")
    return owner


@pytest.fixture
def app(owner):
    return create_app(Home(owner, "home", emulated=True), Gate(["table.example"]))


@pytest.fixture
def client(app):
    return app.test_client()
