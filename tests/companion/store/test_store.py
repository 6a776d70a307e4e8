import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from companion.base.clock import wall_clock
from companion.base.errors import BadInput
from companion.games import GAMES
from companion.games.duel.rules import DuelOptions
from companion.store.store import Store
from tests.companion.backup.tables import backup_of, new_table, play, restore
from tests.table import BUS_PASS, Players


@pytest.fixture
def path(tmp_path):
    return tmp_path / "woodlight.db"


def query(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_a_move_is_on_disk_when_the_view_shows_it_and_earlier_games_stay(path):
    table = Players(store=Store(path, GAMES))
    table.start_duel()
    table.start_crossing()
    table.touch("lake-1")
    assert query(path, "SELECT kind FROM games ORDER BY number") == [("duel",), ("crossing",)]
    assert query(path, "SELECT move FROM moves ORDER BY number") == [("deal",), ("reveal lake-1",)]


def test_games_and_moves_keep_their_order_when_the_clock_runs_backwards(path, tmp_path):
    tables, games = (
        new_table(path),
        [["deal"], ["begin", "pass"], ["deal", "pass", "turn empty-1"]],
    )
    for year, moves in zip((2099, 2025, 1970), games, strict=True):
        wall_clock.set(datetime(year, 1, 1, tzinfo=UTC))
        play(tables, DuelOptions(), *moves)
    restore(restored := new_table(tmp_path / "other.db"), backup_of(tables))
    tables.close()
    for each in (new_table(path), restored):
        with each.table("home") as table, each.store() as store:
            assert table.session.history.moves == games[-1]
            assert [[m for m, _ in game.moves] for game in store.games("home", 9)] == games[::-1]


def test_nothing_of_a_bus_pass_is_stored(path):
    table = Players(slots=7, store=Store(path, GAMES))
    table.start_crossing()
    table.touch(BUS_PASS)
    table.lay(BUS_PASS, 1)
    table.store.close()
    assert BUS_PASS.encode() not in path.read_bytes()


def test_versions_are_never_given_out_twice(path):
    first, second = (Store(path, GAMES).reserve_versions("home", 10) for _ in range(2))
    assert (first, second) == (range(1, 11), range(11, 21))


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("PRAGMA user_version = 99", "a newer Woodlight"), ("PRAGMA application_id = 7", "another")],
)
def test_a_database_that_is_not_ours_to_open_is_refused_untouched(path, statement, cause):
    Store(path, GAMES).close()
    query(path, statement)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=f"woodlight.db: .*{cause}"):
        Store(path, GAMES)
    assert path.read_bytes() == before


def test_a_reload_gives_a_new_version_though_nothing_looks_different():
    table = Players()
    before = table.view
    table.table.reload()
    assert table.view.version > before.version
    assert replace(table.view, version=before.version) == before
