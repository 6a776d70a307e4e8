import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.base.errors import BadInput
from companion.base.language import speaking
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.board import Laid
from companion.games.crossing.boards.file import MAX_BYTES, BoardFile, parse_board, read_board
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.rules import Edges
from tests.companion.games.crossing.boards.samples import SAMPLE, sample

FACE = ["     ", " o o ", "     "]


def test_the_sample_of_format_1_opens_and_is_written_back_as_it_was():
    file = read_board(SAMPLE.read_bytes())
    assert (file.name, file.edges) == ("Grandpa’s little wood", Edges("north", "east", "west"))
    assert file.board.forest((Laid(0, 0, 0),)) == ("o-o-H", "| |", "o-o-o o", "    | |", "S-o-o o")
    assert file.written() == SAMPLE.read_bytes()


def test_the_manuals_example_opens():
    manual = (SAMPLE.parents[5] / "docs/reference/files.md").read_text(encoding="utf-8")
    example = manual.partition("```json")[2].partition("```")[0]
    assert read_board(example.encode()).board.count_layouts() == 4


def test_an_oblong_tile_turns_by_halves_and_may_have_one_face():
    board = read_board(SAMPLE.read_bytes()).board
    ways = [(laid.tile, laid.face, laid.turns) for (laid,) in board.layouts()]
    assert ways == [(0, 0, 0), (0, 0, 2), (0, 1, 0), (0, 1, 2), (1, 0, 0), (1, 0, 2)]
    assert board.count_layouts() == 6
    assert board.forest((Laid(1, 0, 2),))[2] == "o   o-o"
    assert not any(board.allows((laid,)) for laid in (Laid(0, 0, 1), Laid(1, 1, 0), Laid(-1, 0, 0)))


def test_our_board_as_a_file_gives_the_same_forests():
    ours = built_in_board()
    read = read_board(BoardFile.of(ours, "Ours").written()).board
    assert list(map(read.forest, read.layouts())) == list(map(ours.forest, ours.layouts()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_reads_the_same_as_windows_saves_it(encoding):
    saved = SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    assert read_board(saved) == read_board(SAMPLE.read_bytes())


def test_stray_blanks_and_capitals_change_nothing():
    typed = sample(name="  Grandpa’s  little wood ")
    typed["edges"]["lake"] = " North"
    typed["rows"] = [row.rstrip() for row in typed["rows"]] + [""]
    typed["tiles"][1]["A"] = ["", "-o          ", "", ""]
    assert parse_board(typed) == parse_board(sample())


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"format": 2, "moons": 3}, "from a newer Woodlight (format 2)"),
        ({"format": True}, "format: expected one of 1, found true"),
        ({"Name": "x"}, 'the key "Name" is unknown; the keys are format, name, edges, rows, tiles'),
        ({"name": " "}, "name: expected 1 to 60 printable characters"),
        ({"name": "x" * 61}, "name: expected 1 to 60 printable characters"),
        ({"name": "a\0b"}, "printable characters"),
        ({"edges": {"lake": "north"}}, 'edges: the key "poppy" is missing'),
        ({"edges": {"lake": "up", "poppy": "west", "meadow": "east"}}, "edges.lake: expected one"),
        ({"edges": dict.fromkeys(("lake", "poppy", "meadow"), "west")}, "a side of its own"),
        ({"rows": "S-H"}, 'rows: expected a list of rows in quotes, found "S-H"'),
        ({"rows": [["S-H"]]}, "rows: expected a list of rows in quotes, found […]"),
        ({"rows": []}, "has 0 × S"),
        ({"rows": ["S-H-H"]}, "has 2 × H"),
        ({"rows": ["S=H"]}, "rows, row 1, character 2: expected one of '-', ' ', found '='"),
        ({"rows": ["S-H-"]}, "rows, row 1, character 4: a branch must lead from a tree"),
        ({"rows": ["S-H 1-1"]}, "rows, row 1, character 6: a branch must lead from a tree"),
        ({"rows": ["S-H" + "-o" * 15]}, "at most 16 trees a side"),
        ({"rows": ["S-H 2 2"]}, "tile place 1 is missing"),
        ({"rows": ["S-H 1 o 1"]}, "tile place 1 is not a rectangle"),
        ({"rows": ["S-H 1 1 2"]}, "tile place 2 has another shape"),
        ({"rows": ["S-H"]}, "tiles: the board has no place for a tile"),
        ({"tiles": []}, "takes 1 to 8 tiles, but the file has 0"),
        ({"tiles": [{"A": FACE}] * 9}, "takes 1 to 8 tiles, but the file has 9"),
        ({"tiles": {}}, "tiles: expected a list"),
        ({"tiles": [FACE]}, "Tile 1: expected an object with the keys A, B"),
        ({"tiles": [{"B": FACE}]}, 'Tile 1: the key "A" is missing'),
        ({"tiles": [{"A": FACE[:2]}]}, "Tile 1A: expected 3 rows, found 2"),
        ({"tiles": [{"A": ["", " o o o", ""]}]}, "character 6: this lies outside a tile of 2 × 1"),
        ({"tiles": [{"A": FACE, "B": ["", " S o", ""]}]}, "Tile 1B, row 2, character 2: expected"),
        ({"tiles": [{"A": ["", " o  -", ""]}]}, "Tile 1A, row 2, character 5: a branch must lead"),
    ],
)
def test_a_mistake_is_named_with_its_place(changes, said):
    with pytest.raises(BadInput) as refusal:
        parse_board(sample(**changes))
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'{"game": "duel"}', "not a board file"),
        (b"[" * 50_000, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "at most 100 kB"),
        (b'{"format": 1,\n}', "line 2, column 1"),
    ],
    ids=["record", "deep", "large", "cut"],
)
def test_other_files_are_refused(data, said):
    with pytest.raises(BadInput, match=said):
        read_board(data)


def test_a_refusal_is_in_the_readers_language():
    with speaking("de"), pytest.raises(BadInput, match="Plättchen 1A: Erwartet werden 3 Zeilen"):
        parse_board(sample(tiles=[{"A": []}]))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.data())
def test_a_file_with_a_slip_is_refused_or_gives_sound_forests(data):
    text = json.dumps(sample())
    at = data.draw(st.integers(text.index('"rows"'), len(text) - 1))
    slipped = text[:at] + data.draw(st.sampled_from(["", *' oSH12-|"[]'])) + text[at + 1 :]
    file = None
    with suppress(BadInput):
        file = read_board(slipped.encode())
    if file:
        assert read_board(file.written()) == file
        assert all(parse_forest(file.board.forest(layout)) for layout in file.board.layouts())
