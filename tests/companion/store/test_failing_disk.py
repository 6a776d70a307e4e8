import pytest

from companion.backup.archive import Archive
from companion.base.language import speaking
from companion.games import GAMES
from companion.games.duel.rules import DuelOptions
from companion.store.database import RETRY_SECONDS
from companion.table.tables import TableContext
from companion.words.captions import captions
from tests.companion.backup.tables import backup_of, play
from tests.companion.store.family import full_disk
from web.server.access import OriginCheck
from web.table.app import create_app

MOVES = "SELECT move FROM moves ORDER BY number"


def test_play_goes_on_with_a_warning_and_is_saved_when_the_disk_works_again(family):
    with full_disk():
        family.move("pass")
        play(family.tables, DuelOptions(), "deal")
        family.wait(RETRY_SECONDS)
        assert family.problems == ["unsaved"]
        with speaking("de"):
            assert "ist voll" in captions(family.view, GAMES).faults[0]
    assert family.on_disk(MOVES) == ["reveal lake-1", "deal"]
    family.wait(RETRY_SECONDS)
    family.move("pass")
    assert family.problems == []
    assert family.on_disk(MOVES) == ["reveal lake-1", "deal", "pass", "deal", "pass"]


def test_a_table_starts_on_a_full_disk_and_saves_as_it_stops(family):
    family.tables.close()
    with full_disk():
        family.start()
        family.move("pass")
        assert (family.problems, family.moves) == (["unsaved"], ["deal", "pass"])
    with family.switched_off():
        pass
    assert (family.problems, family.moves) == ([], ["deal", "pass"])


def test_moves_that_only_the_log_holds_are_there_on_a_full_disk(family, tmp_path_factory):
    cut_off = family.files()
    family.tables.close()
    family.path = tmp_path_factory.mktemp("after the cut") / family.path.name
    for name in ("woodlight.db", "woodlight.db-wal"):
        family.path.with_name(name).write_bytes(cut_off[name])
    with full_disk():
        family.start()
        assert (family.problems, family.moves) == (["unsaved"], ["deal"])


def test_a_disk_that_never_recovers_keeps_what_it_had(family):
    version = family.view.version
    with full_disk():
        family.move("pass")
        family.tables.close()
    family.start()
    assert (family.problems, family.moves) == ([], ["deal"])
    assert family.view.version > version + 1


def test_a_backup_saves_what_is_only_in_memory(family):
    with full_disk():
        family.move("pass")
        from_memory = backup_of(family.tables)
    family.wait(RETRY_SECONDS)
    assert (family.problems, backup_of(family.tables)) == ([], from_memory)


def test_damage_on_a_full_disk_is_set_aside_all_the_same(family):
    family.tables.close()
    family.path.write_bytes(b"torn" * 2000)
    with full_disk():
        family.start()
        family.move("pass")
        assert family.problems == ["unsaved", "restored"]
    family.wait(RETRY_SECONDS)
    assert family.on_disk(MOVES)[-1] == "pass"
    assert family.files()["woodlight.db.damaged-1"] == b"torn" * 2000


def test_history_that_is_erased_meanwhile_leaves_no_trace_later(family):
    with family.switched_off():
        pass
    with full_disk():
        Archive(family.tables).erase_history("home")
    family.wait(RETRY_SECONDS)
    assert not [name for name, data in family.files().items() if b"reveal lake-1" in data]


@pytest.mark.parametrize("address", ["/shelf", "/grown-ups"])
def test_a_request_that_comes_as_woodlight_stops_gets_a_quiet_503(family, caplog, address):
    browser = create_app(
        TableContext(family.tables, "home", emulated=True), OriginCheck()
    ).test_client()
    family.tables.close()
    assert (browser.get(address).status_code, caplog.text) == (503, "")
