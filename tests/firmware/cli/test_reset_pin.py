import os
import tempfile
from pathlib import Path

import pytest

from companion.auth.pin_auth import PinAuth
from companion.games import GAMES
from companion.store.store import FILE_NAME, Store
from companion.table.tables import Tables
from tests.clock import FakeClock

NOBODY = 65534


@pytest.fixture
def auth(tmp_path):
    """Of a Woodlight that is running."""
    owner = Tables(Store(tmp_path / FILE_NAME, GAMES), GAMES, FakeClock().now)
    auth = PinAuth(owner.store, owner.now, open_without_pin=False)
    auth.set_pin("2468")
    return auth


def test_a_running_table_forgets_its_pin_its_sessions_and_its_lock(woodlight, auth, tmp_path):
    session = auth.unlock("2468", "phone")
    auth.lock_play(True)
    assert woodlight("reset-pin", "--data", tmp_path)[0] == 0
    assert (auth.has_pin, auth.play_locked) == (False, False)
    auth.set_pin("2468")
    assert not auth.admits(session)


@pytest.mark.parametrize("name", ["reset-pin", "reset-pin.txt"])
def test_a_file_on_the_card_resets_the_pin_once(woodlight, auth, tmp_path, name):
    command = ("reset-pin", "--data", tmp_path, "--if-file", tmp_path / "reset-pin")
    assert woodlight(*command) == (0, "", "")
    assert auth.has_pin
    (tmp_path / name).touch()
    assert woodlight(*command)[0] == 0
    assert (auth.has_pin, (tmp_path / name).exists()) == (False, False)


def test_the_teachers_service_that_a_table_hosts_forgets_its_pin_too(woodlight, tmp_path):
    Store(tmp_path / FILE_NAME, GAMES).close()
    (tmp_path / "classroom").mkdir()
    owner = Tables(Store(tmp_path / "classroom" / FILE_NAME, GAMES), GAMES, FakeClock().now)
    hosted = PinAuth(owner.store, owner.now, open_without_pin=False)
    hosted.set_pin("2468")
    assert woodlight("reset-pin", "--data", tmp_path)[0] == 0
    assert not hosted.has_pin


def test_a_folder_with_no_data_is_named_and_left_empty(woodlight, tmp_path):
    status, _, err = woodlight("reset-pin", "--data", tmp_path)
    assert (status, err.count("\n")) == (2, 1)
    assert f"{tmp_path}: no Woodlight keeps its data here" in err
    (tmp_path / "flag").touch()
    assert woodlight("reset-pin", "--data", tmp_path, "--if-file", tmp_path / "flag")[0] == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_root_works_as_the_owner_of_the_data(woodlight, monkeypatch):
    def look_around(_store):
        owners.update({file.name: file.stat().st_uid for file in Path(data).iterdir()})
        owners["process"] = os.geteuid()

    owners = {}
    monkeypatch.setattr("firmware.cli.reset_pin.forget_pin", look_around)
    with tempfile.TemporaryDirectory() as data:
        Store(Path(data, FILE_NAME), GAMES).close()
        for path in (data, Path(data, FILE_NAME)):
            os.chown(path, NOBODY, NOBODY)
        assert woodlight("reset-pin", "--data", data)[0] == 0
    assert (owners["process"], set(owners.values()), os.geteuid()) == (NOBODY, {NOBODY}, 0)
