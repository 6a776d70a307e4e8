import json

import msgspec
import pytest

from companion.base.errors import BadInput
from companion.games import GAMES
from companion.games.crossing.boards.file import parse_board
from companion.games.crossing.boards.library import (
    MAX_BOARDS,
    OURS,
    Library,
    Remembered,
    Source,
    check_document,
)
from companion.store.store import Store
from tests.companion.games.crossing.boards.samples import sample

FILE = parse_board(sample(name="Wood"))


@pytest.fixture
def store():
    return Store(":memory:", GAMES)


def test_their_boards_come_before_ours_and_a_second_of_one_name_gets_a_number(store):
    library = Library(store)
    first, second = library.add(FILE), library.add(FILE)
    names = {key: file.name for key, file in library.boards().items()}
    assert list(names.items()) == [
        (first, "Wood"),
        (second, "Wood 2"),
        (OURS, "The Woodlight board"),
    ]
    library.erase(first)
    assert store.names("board/") == [f"board/{second}"]


def test_ours_can_be_neither_changed_nor_erased(store):
    with pytest.raises(BadInput, match="Make a copy"):
        Library(store).save(OURS, FILE)
    with pytest.raises(BadInput, match="Make a copy"):
        Library(store).erase(OURS)


def test_a_full_library_takes_changes_but_no_new_board(store):
    library = Library(store)
    for number in range(MAX_BOARDS):
        library.save(str(number), FILE)
    library.save("0", FILE)
    with pytest.raises(BadInput, match="room for 50 boards"):
        library.add(FILE)


def test_a_stored_board_from_a_newer_release_is_left_alone(store, caplog):
    store.save("board/new", msgspec.structs.replace(FILE, format=2))
    assert list(Library(store).boards()) == [OURS]
    assert "newer Woodlight" in caplog.text
    assert store.load("board/new", dict)["format"] == 2


def test_what_the_library_stores_passes_its_own_check(store):
    library = Library(store)
    library.remember("home", Remembered(Source(("S-H",), library.add(FILE))))
    assert len(store.names("")) == 2
    for name in store.names(""):
        check_document(name, json.dumps(store.load(name, dict)))


@pytest.mark.parametrize(
    ("name", "document", "said"),
    [
        ("board/a", sample(rows=["S"]), "board/a: rows: needs one S"),
        ("board/woodlight", sample(), "cannot be changed"),
        ("board/<b>", sample(), "small letters, digits or hyphens"),
        (
            "layout/home",
            {"confirmed": {"forest": ["S"]}},
            "layout/home: forest: needs exactly one H",
        ),
        ("layout/home", {"played": 3}, "layout/home: Expected"),
    ],
)
def test_an_unsound_document_is_named(name, document, said):
    with pytest.raises(BadInput, match=said):
        check_document(name, json.dumps(document))
