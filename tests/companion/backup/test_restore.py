import sqlite3
from pathlib import Path

import pytest

from companion.auth.pin_auth import PinAuth
from companion.backup.staging import Contents, stage
from companion.games.crossing.boards.library import Library
from companion.games.duel.rules import DuelOptions
from companion.model.inputs import Pressed
from tests.companion.backup.tables import backup_of, familys_table, new_table, play, restore
from web.demo.emulator import STICKERS

SAMPLE = Path(__file__).with_name("format-1.woodlight")


@pytest.fixture
def old(tmp_path):
    return familys_table(tmp_path / "old.db")


@pytest.fixture
def new(tmp_path):
    return new_table(tmp_path / "new.db")


def moves_on(tables):
    with tables.table("home") as table:
        return table.session.history.moves


def verdict_on(tables, move, version):
    with tables.table("home") as table:
        return table.play(move, tables.now(), version)


def test_a_backup_moves_everything_to_another_table_and_replaces_what_was_there(old, new):
    play(new, DuelOptions("b"), "begin")
    with new.store() as store:
        store.enrol({"wolf-1": "01020304"})
    restore(new, backup_of(old))
    assert backup_of(new) == backup_of(old)
    assert new.view("home").state == old.view("home").state
    assert new.view("home").settings == old.view("home").settings


def test_every_release_opens_a_backup_of_the_first_format(new, tmp_path):
    assert restore(new, SAMPLE.read_bytes()).contents == Contents(stickers=70, boards=1, games=2)
    new.close()
    restarted = new_table(tmp_path / "new.db")
    assert moves_on(restarted) == ["deal", "pass", "turn hunter-1"]
    assert restarted.view("home").settings.players[0].name == "Zoë"
    with restarted.store() as store:
        assert store.stickers() == STICKERS
        assert Library(store).get("attic").name == "Dachboden"
        assert store.games("home", 2)[1].options.forest == ("H-o-S",)


def test_undo_still_takes_back_all_that_one_press_played(old, new):
    restore(new, backup_of(old))
    assert verdict_on(new, "pass", None) == "ok"
    new.handle("home", Pressed("undo"))
    assert moves_on(new) == ["deal", "pass", "turn hunter-1"]
    new.handle("home", Pressed("undo"))
    assert moves_on(new) == ["deal"]


def test_versions_rise_and_older_ones_are_stale_even_if_the_table_looks_the_same(old):
    data = backup_of(old)
    for _ in range(2):
        before = old.view("home").version
        restore(old, data)
        assert old.view("home").version > before
        assert verdict_on(old, "pass", before) == "stale"
    assert verdict_on(old, "pass", old.view("home").version) == "ok"


def test_each_table_keeps_its_own_pin(old, new):
    PinAuth(old.store, old.now, open_without_pin=False).set_pin("1111")
    auth = PinAuth(new.store, new.now, open_without_pin=False)
    session = auth.set_pin("2222")
    restore(new, backup_of(old))
    assert auth.admits(session)
    assert auth.check("2222", "phone")


def test_a_restore_that_fails_halfway_changes_nothing(old, new):
    before = backup_of(old)
    with old.store() as store:
        stage(backup_of(new), store.incoming, ["home"])
        sqlite3.connect(store.incoming).executescript("DROP TABLE documents").connection.close()
        with pytest.raises(sqlite3.OperationalError):
            store.take_incoming()
    assert backup_of(old) == before
    assert restore(old, backup_of(new)).contents == Contents()


def test_a_damaged_board_does_not_spoil_the_rest_of_a_backup(old, new, caplog):
    with old.store() as store:
        store.save("board/torn", DuelOptions())
    assert restore(new, backup_of(old)).contents.boards == 1
    assert "board/torn" in caplog.text
