import pytest

from companion.setup import close_setup
from companion.store.store import Store
from companion.table.context import Home
from companion.table.tables import Owner
from tests.clock import FakeClock
from web.server.access import Gate
from web.table.app import create_app

PIN = "2468"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def owner(clock):
    owner = Owner(Store(":memory:"), clock.now)
    owner.open("home")
    with owner.store() as store:
        close_setup(store, "home")  # or the first page would be the wizard
    return owner


@pytest.fixture
def app(owner):
    return create_app(Home(owner, "home", emulated=True), Gate(["table.example"]))


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def grown_up(app):
    """Another browser, which has chosen the PIN. From then on, `client` is a child's."""
    browser = app.test_client()
    assert browser.post("/pin/first", json={"pin": PIN}).status_code == 200
    return browser


@pytest.fixture
def real_app(owner):
    """As under `woodlight run`."""
    return create_app(Home(owner, "home"), Gate())
