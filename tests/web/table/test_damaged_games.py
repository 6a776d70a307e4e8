"""Rows that have turned into other text, which SQLite's own check cannot see."""

import pytest

from companion.games.duel.rules import DuelOptions
from companion.setup import close_setup
from companion.table.tables import TableContext
from tests.companion.backup.tables import backup_of, new_table, play, restore
from tests.companion.store.family import Family
from tests.web.table.test_shelf import B_WINS, headings
from web.server.access import OriginCheck
from web.table.app import create_app

PAGES = ("/shelf", "/look-back?game=1", "/look-back?game=3", "/shelf/3.json")
GARBLED_MOVE = "UPDATE moves SET move = 'turn basket?2' WHERE number = 6"
HARM = [
    GARBLED_MOVE,
    "UPDATE moves SET move = 'undo' WHERE number = 1",
    "UPDATE moves SET move = CAST(x'64ff00' AS TEXT) WHERE move = 'deal'",
    "UPDATE moves SET move = x'00' WHERE number = 6",
    """UPDATE games SET options = replace(options, '"players":2', '"players":9')""",
    """UPDATE games SET options = replace(options, '"players":2', '"players":0')""",
    "UPDATE games SET options = replace(options, 'west', 'east')",
    "UPDATE games SET started = '2o25' WHERE number = 3",
    "UPDATE stickers SET uid = '04zz' WHERE piece = 'wolf-1'",
    "UPDATE stickers SET piece = 'w0lf-1' WHERE piece = 'wolf-1'",
    "UPDATE documents SET name = 'du' || char(7) WHERE name = 'duel/home'",
]


@pytest.fixture
def family(tmp_path):
    """Game 1 is a Crossing, game 3 a Duel that was won, and game 4 is on the table."""
    family = Family(tmp_path)
    play(family.tables, DuelOptions("b"), *B_WINS)
    play(family.tables, DuelOptions(), "deal", "turn empty-1", "pass")
    with family.tables.store() as store:
        close_setup(store, "home")
    yield family
    family.tables.close()


@pytest.fixture
def client(family):
    return create_app(
        TableContext(family.tables, "home", emulated=True), OriginCheck()
    ).test_client()


def moves_of(tables):
    with tables.store() as store:
        return [[move for move, _ in game.moves] for game in store.games("home", limit=9)]


@pytest.mark.parametrize("harm", HARM)
def test_no_page_fails_and_a_backup_restores(family, client, tmp_path, harm):
    family.on_disk(harm)
    unseen = backup_of(family.tables)
    assert {client.get(page).status_code for page in PAGES} <= {200, 404}
    for backup in (unseen, backup_of(family.tables)):
        assert restore(new_table(tmp_path / "new.db"), backup).contents.games >= 3


@pytest.mark.parametrize("page", ["/shelf", "/look-back?game=3", "/shelf/3.json"])
def test_an_old_game_keeps_its_place_and_its_sound_beginning(family, client, page):
    running, won, *older = moves_of(family.tables)
    family.on_disk(GARBLED_MOVE)
    client.get(page)
    assert (family.problems, moves_of(family.tables)) == (
        ["set_aside"],
        [running, won[:3], *older],
    )
    assert family.on_disk("SELECT count(*) FROM moves WHERE move = 'turn basket?2'") == [1]
    assert headings(client.get("/shelf").text) == ["Not finished"] * 4
    assert client.get("/look-back?game=3").status_code == 200


def test_a_restore_cuts_such_a_game_short_and_says_so_until_the_next(family, tmp_path):
    running, won, *older = moves_of(family.tables)
    sound, new = backup_of(family.tables), new_table(tmp_path / "new.db")
    family.on_disk(GARBLED_MOVE)
    restore(new, backup_of(family.tables))
    assert moves_of(new) == [running, won[:3], *older]
    assert [fault.problem for fault in new.view("home").faults] == ["set_aside"]
    restore(new, sound)
    assert new.view("home").faults == ()


def test_the_game_on_the_table_is_stored_again_whole(family, client):
    family.on_disk("UPDATE moves SET move = 'turn empty?1' WHERE move = 'turn empty-1'")
    assert client.get("/shelf").status_code == 200
    family.move("pass")
    with family.switched_off():
        pass
    assert family.moves == ["deal", "turn empty-1", "pass", "pass"]
