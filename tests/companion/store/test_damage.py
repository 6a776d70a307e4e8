import pytest

from companion.backup.archive import Archive
from companion.base.errors import BadInput
from companion.games import GAMES
from companion.games.crossing.boards.table_forest import TableForest
from companion.games.duel.rules import DuelOptions
from companion.store.good_copy import FIRST_AFTER_SECONDS, LEAST_SECONDS_APART
from companion.store.store import Store
from tests.companion.backup.tables import backup_of, new_table, play, restore
from tests.companion.store.harm import HARM, overwrite, tear
from tests.table import UIDS


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_file_is_kept_and_the_last_good_copy_takes_over(family, harm):
    with family.switched_off():
        family.path.write_bytes(damaged := HARM[harm](family.path.read_bytes()))
    assert (family.problems, family.moves) == (["restored"], ["deal"])
    assert family.store.stickers() == UIDS
    assert family.files()["woodlight.db.damaged-1"] == damaged
    with family.switched_off():
        pass
    assert family.problems == []


def test_each_damaged_file_is_kept_and_versions_rise_even_with_no_good_copy(family):
    for junk in (b"first", b"second"):
        with family.switched_off():
            for name in ("woodlight.db", "woodlight.db.good"):
                (family.folder / name).write_bytes(junk * 100)
        assert (family.problems, family.moves) == (["lost"], None)
        play(family.tables, DuelOptions(), "deal")
    kept = [data[:5] for name, data in sorted(family.files().items()) if "damaged" in name]
    assert kept == [b"first", b"secon"] * 2


def test_a_missing_file_comes_back_from_its_copy(family):
    with family.switched_off():
        family.path.unlink()
    assert (family.problems, family.moves) == (["restored"], ["deal"])


@pytest.mark.parametrize(("has_copy", "problem"), [(True, "restored"), (False, "lost")])
def test_damage_that_a_move_meets_costs_no_move_of_that_game(family, has_copy, problem):
    if has_copy:
        with family.switched_off():
            pass
    play(family.tables, DuelOptions(), "deal", "pass")
    version, torn = family.view.version, tear(family.store.file, "moves")
    family.move("turn basket-1")
    assert (family.problems, family.view.version > version) == ([problem], True)
    assert family.files()["woodlight.db.damaged-1"] == torn
    with family.switched_off():
        pass
    assert family.moves == ["deal", "pass", "turn basket-1"]
    assert family.view.settings.players[0].name == "Zacharias"


def test_a_damaged_file_never_becomes_the_good_copy(family):
    with family.switched_off():
        pass
    tear(family.store.file, "sqlite_autoindex_stickers_2")
    family.wait(FIRST_AFTER_SECONDS)
    family.move("pass")
    family.wait(0)
    family.move("pass")
    assert (family.problems, family.store.stickers()) == (["restored"], UIDS)


def test_only_play_renews_the_copy_and_never_on_its_own_path(family):
    family.wait(3600)
    family.move("pass")
    assert "woodlight.db.good" not in family.files()
    family.wait(0)
    first = family.files()["woodlight.db.good"]
    family.move("pass")
    family.wait(LEAST_SECONDS_APART * 2)
    assert (family.files()["woodlight.db.good"], family.store.file.due) == (first, None)
    family.move("pass")
    family.wait(0)
    assert family.files()["woodlight.db.good"] != first


def test_damage_that_an_erasing_meets_costs_no_sticker_and_brings_no_game_back(family):
    with family.switched_off():
        pass
    tear(family.store.file, "stickers")
    Archive(family.tables).erase_history("home")
    assert (family.problems, family.store.stickers()) == (["restored"], UIDS)
    assert (family.store.count_games(), family.moves) == (1, ["deal"])


def test_erased_history_is_in_no_copy(family):
    with family.switched_off():
        assert b"reveal lake-1" in family.files()["woodlight.db.good"]
    Archive(family.tables).erase_history("home")
    assert not [name for name, data in family.files().items() if b"reveal lake-1" in data]
    family.wait(0)
    assert b"reveal lake-1" not in family.files()["woodlight.db.good"]


@pytest.mark.parametrize("json", ["''", "'{\"players\": 7}'", "CAST(x'7bff' AS TEXT)", "x'00'"])
def test_damaged_settings_are_kept_and_those_of_the_copy_are_used(family, json):
    with family.switched_off():
        family.on_disk(f"UPDATE documents SET json = {json} WHERE name = 'settings/home'")
    assert (family.problems, family.view.settings.players[0].name) == (["set_aside"], "Zacharias")
    assert family.on_disk(f"SELECT count(*) FROM documents WHERE json = {json}") == [1]


@pytest.mark.parametrize("harm", ["'H', '?'", "':2,', ':9,'"], ids=["forest", "players"])
def test_a_remembered_crossing_that_is_none_is_forgotten(family, harm):
    (family.folder / "woodlight.db.good").unlink(missing_ok=True)
    family.on_disk(f"UPDATE documents SET json = replace(json, {harm}) WHERE name GLOB 'cross*'")
    with family.tables.table("home") as table:
        assert not TableForest(table.preferences).is_known
    assert family.problems == ["set_aside"]


def test_a_game_that_no_longer_replays_is_kept_and_goes_on_from_its_last_sound_move(family):
    family.move("pass")
    with family.switched_off():
        family.on_disk("UPDATE moves SET move = 'pa$$' WHERE move = 'pass'")
    assert (family.problems, family.moves) == (["set_aside"], ["deal"])
    assert family.on_disk("SELECT count(*) FROM moves WHERE move = 'pa$$'") == [1]
    assert restore(new_table(family.folder / "new"), backup_of(family.tables)).contents.games == 2


@pytest.mark.parametrize("harm", ["players = '['", "options = replace(options, 'H', '?')"])
def test_an_old_game_that_cannot_be_read_leaves_the_shelf_and_is_erased_with_it(family, harm):
    family.on_disk(f"UPDATE games SET {harm} WHERE kind = 'crossing'")
    with family.tables.store() as store:
        assert len(store.games("home", limit=5)) == store.count_games() == 1
    assert (family.problems, family.on_disk("SELECT count(*) FROM games")) == (["set_aside"], [2])
    Archive(family.tables).erase_history("home")
    assert family.on_disk("SELECT count(*) FROM games") == [1]


def test_a_running_game_that_the_shelf_sets_aside_is_stored_again_with_its_next_move(family):
    family.on_disk("UPDATE games SET players = '[' WHERE kind = 'duel'")
    with family.tables.store() as store:
        store.games("home", limit=5)
    family.move("pass")
    with family.switched_off():
        pass
    assert family.moves == ["deal", "pass"]


def test_another_command_leaves_an_emptied_file_for_the_table_to_mend(family):
    with family.switched_off():
        family.path.write_bytes(b"")
        with pytest.raises(BadInput, match="empty or missing"):
            Store(family.path, GAMES)
    assert (family.problems, family.moves) == (["restored"], ["deal"])


def test_an_orderly_stop_with_no_play_copies_what_a_kill_left(family):
    family.store.file.connection.close()  # as a kill would: with no good copy
    family.start()
    with family.switched_off():
        family.path.write_bytes(b"")
    assert (family.problems, family.moves) == (["restored"], ["deal"])


@pytest.mark.parametrize("has_copy", [True, False])
@pytest.mark.parametrize("page", range(1, 13))
def test_damage_to_any_page_in_play_costs_nothing_that_memory_held(family, page, has_copy):
    if has_copy:
        with family.switched_off():
            pass
    family.store.stickers()
    family.store.enrol({"wolf-1": "04ffffffffff"})
    play(family.tables, DuelOptions(wolf="collected"), "deal")
    overwrite(family.store.file, page)
    family.move("pass")
    family.move("turn basket-1")
    shown = family.problems
    with family.switched_off():
        pass
    assert family.moves == ["deal", "pass", "turn basket-1"]
    assert family.store.stickers() == UIDS | {"wolf-1": "04ffffffffff"}
    assert family.view.settings.players[0].name == "Zacharias"
    if "woodlight.db.damaged-1" in family.files():  # or a move has written that page afresh
        assert shown + family.problems == ["restored" if has_copy else "lost"]


@pytest.mark.parametrize("moves", [[], ["pass"]])
@pytest.mark.parametrize("pattern", ["woodlight.db", "woodlight.db-wal", "*"])
def test_a_file_that_is_deleted_in_play_comes_back_whole(family, pattern, moves):
    for file in family.folder.glob(pattern):
        file.unlink()
    for move in moves:
        family.move(move)
        assert family.on_disk("SELECT count(*) FROM moves") == [3]
    shown = family.problems
    with family.switched_off():
        pass
    assert (shown + family.problems, family.moves) == (["restored"], ["deal", *moves])
    assert (family.store.count_games(), family.store.stickers()) == (2, UIDS)


def test_a_file_that_is_emptied_in_play_never_becomes_the_good_copy(family):
    with family.switched_off():
        pass
    family.move("pass")
    family.path.write_bytes(b"")
    with family.switched_off():
        pass
    assert (family.problems, family.moves) == (["restored"], ["deal", "pass"])


def test_a_new_file_is_no_fault(tmp_path):
    store = Store(tmp_path / "new.db", GAMES, mend=True)
    store.enrol(UIDS)
    store.close()
    assert store.faults == ()
