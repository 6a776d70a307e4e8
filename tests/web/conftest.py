import pytest

from companion.games import GAMES
from companion.setup import close_setup
from companion.store.store import Store
from companion.table.tables import TableContext, Tables
from tests.clock import FakeClock
from web.server.access import OriginCheck
from web.table.app import create_app

PIN = "2468"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def tables(clock):
    tables = Tables(Store(":memory:", GAMES), GAMES, clock.now)
    tables.open("home")
    with tables.store() as store:
        close_setup(store, "home")  # or the first page would be the wizard
    return tables


@pytest.fixture
def app(tables):
    return create_app(TableContext(tables, "home", emulated=True), OriginCheck(["table.example"]))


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
def real_app(tables):
    """As under `woodlight run`."""
    return create_app(TableContext(tables, "home"), OriginCheck())
