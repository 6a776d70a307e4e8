"""What a table gives the teacher's service that it hosts."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from companion.auth.pin_auth import PIN, Hashed, forget_pin, hash_pin
from companion.base.errors import BadInput
from companion.games import GAMES
from companion.store.store import FILE_NAME, Store
from companion.table.tables import TableContext, Tables
from firmware.app.hosting import Hosting, SharedPin
from tests.clock import FakeClock
from tests.companion.store.family import full_disk


@pytest.fixture(scope="module")
def pins():
    return [hash_pin(pin) for pin in ("1111", "2222", "3333")]


@pytest.fixture
def prepare(tmp_path, pins):
    tables = Tables(Store(":memory:", GAMES), GAMES, FakeClock().now)
    with tables.store() as store:
        store.save(PIN, pins[0])
    home = TableContext(tables, "home", emulated=True)
    return Hosting(home, Mock(membership=None), tmp_path, "127.0.0.1", ())._prepare


def test_a_damaged_store_is_mended_and_the_service_still_gets_to_warn(prepare, tmp_path, pins):
    prepare()
    (tmp_path / FILE_NAME).write_bytes(b"torn" * 2000)
    prepare()
    with closing(Store(tmp_path / FILE_NAME, GAMES, mend=True)) as its:
        assert (its.file.loss, its.load(PIN, Hashed)) == ("restored", pins[0])


def test_on_a_full_disk_it_starts_unless_it_would_have_no_pin(prepare):
    with full_disk(), pytest.raises(BadInput, match=FILE_NAME):
        prepare()
    prepare()
    with full_disk():
        assert "classroom" in prepare()


def test_it_follows_the_tables_pin_until_it_has_its_own(tmp_path, pins):
    first, second, own = pins
    tables_pin = Mock()
    shared = SharedPin(tables_pin, tmp_path / FILE_NAME)

    def after_the_table_gets(pin):
        tables_pin.return_value = pin
        shared.catch_up()
        return running.load(PIN, Hashed)

    with closing(Store(tmp_path / FILE_NAME, GAMES)) as running:
        assert [after_the_table_gets(pin) for pin in (first, second)] == [first, second]
        running.save(PIN, own)
        assert after_the_table_gets(first) == own
        forget_pin(running)
        assert [after_the_table_gets(pin) for pin in (None, second)] == [None, second]
