import time
from datetime import UTC, date, datetime, timedelta

import pytest

from companion.base import clock as module
from companion.base.clock import wall_clock
from tests.web.conftest import PIN

LATER = datetime.now(UTC).replace(hour=23, minute=0) + timedelta(days=21)
IN_BERLIN = {"Woodlight-Time": f"{LATER.timestamp():.0f} 120"}
ITS_DATE = LATER.date() + timedelta(days=1)


def test_backups_and_games_carry_the_date_of_the_grown_up_who_gave_the_pin(
    grown_up, client, tables
):
    client.post("/pin/unlock", json={"pin": PIN}, headers=IN_BERLIN)
    assert f"backup-{ITS_DATE}" in client.get("/grown-ups/backup").headers["Content-Disposition"]
    client.post("/api/game", json={"game": "duel"})
    with tables.store() as store:
        assert store.games("home", 1)[0].started.startswith(f"{LATER:%Y-%m-%d} 23:0")


def test_only_a_grown_up_sets_the_date(grown_up, client):
    client.get("/api/state", headers=IN_BERLIN)
    client.post("/pin/unlock", json={"pin": "1111"}, headers=IN_BERLIN)
    assert wall_clock.now().date() == date.today()
    grown_up.get("/api/state", headers=IN_BERLIN)
    assert wall_clock.now().date() == ITS_DATE


@pytest.mark.parametrize("told", ["", "x y", "0 0", "9" * 30 + " 0", "1900000000 9999", "1 2 3"])
def test_nonsense_is_ignored(grown_up, told):
    assert grown_up.get("/api/state", headers={"Woodlight-Time": told}).status_code == 200
    assert wall_clock.now().date() == date.today()


def test_a_time_server_outranks_the_browser(grown_up):
    module.SYNCHRONISED.touch()
    grown_up.get("/api/state", headers=IN_BERLIN)
    assert abs(wall_clock.now().timestamp() - time.time()) < 60
    assert wall_clock.now().utcoffset() == timedelta(hours=2)
