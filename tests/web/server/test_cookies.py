"""Several sites on one host, in one browser."""

import httpx
import pytest

from companion.games import GAMES
from companion.store.store import Store
from companion.table.tables import TableContext, Tables
from tests.clock import FakeClock
from tests.web.teacher.screens.service import Service
from web.server.access import OriginCheck
from web.table.app import create_app


class Table:
    def __init__(self):
        tables = Tables(Store(":memory:", GAMES), GAMES, FakeClock().now)
        tables.open("home")
        self.app = create_app(TableContext(tables, "home", emulated=True), OriginCheck())


def one_browser(*sites):
    """A client for each site, at a port of its own, and all with the same cookies."""
    jar = httpx.Cookies().jar
    return [
        httpx.Client(
            transport=httpx.WSGITransport(lambda *call, site=site: site.app(*call)),
            base_url=f"http://localhost:{port}",
            cookies=jar,
        )
        for port, site in enumerate(sites, start=8080)
    ]


def test_a_browser_has_a_session_at_each_site_and_locks_each_alone():
    tabs = one_browser(Service(), Service(), Table(), Table())

    def unlocked():
        return [tab.put("/pin/play", json={"locked": False}).is_success for tab in tabs]

    for tab in tabs:
        tab.post("/pin/first", json={"pin": "2468"}).raise_for_status()
    assert unlocked() == [True, True, True, True]
    tabs[0].post("/pin/lock")
    tabs[3].post("/pin/lock")
    assert unlocked() == [False, True, True, False]


def test_a_tablet_has_a_table_in_each_classroom_even_if_they_swap_ports():
    services = [Service(), Service()]
    tabs = one_browser(*services)
    paths = [each.tablet(browser=tab).path for each, tab in zip(services, tabs, strict=True)]
    assert [tab.get("/").headers.get("Location") for tab in tabs] == paths
    for service in services:
        service.restart()
    services[0].app, services[1].app = services[1].app, services[0].app
    assert [tab.get("/").headers.get("Location") for tab in tabs] == paths[::-1]


@pytest.mark.parametrize("kind", ["tablet", "teacher"])
def test_a_cookie_with_the_bare_name_still_lets_its_browser_in(kind):
    service = Service()
    table_id, token = service.screens.join(service.code(), "", "")
    path = f"/t/{table_id}/api/state"
    if kind == "teacher":
        path, token = "/classes", service.auth.set_pin("2468")
    assert not service.browser().get(path).is_success
    assert service.browser().get(path, headers={"Cookie": f"{kind}={token}"}).is_success
