import json

import pytest

from tests.companion.games.test_records import RECORDS

RECORD = '{"game": "duel",\n "moves": ["deal", "turn wolf-1", "[red]\\u001b"]}\n'


def test_each_file_gives_one_line_of_json(woodlight):
    status, out, _ = woodlight("replay", *RECORDS, "--json")
    expected = [json.loads(path.read_text())["expect"] for path in RECORDS]
    assert (status, [json.loads(line) for line in out.splitlines()]) == (0, expected)


def test_the_table_explains_refusals_and_keeps_text_as_text(woodlight, tmp_path):
    (tmp_path / "game.json").write_text(RECORD)
    status, out, _ = woodlight("replay", tmp_path / "game.json")
    assert status == 0
    assert all(text in out for text in ["picture_visible", "faces", r"[red]\x1b", 'to_move: "a"'])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_saved_on_windows_reads_the_same(woodlight, tmp_path, encoding):
    (tmp_path / "game.json").write_text(RECORD, encoding=encoding, newline="\r\n")
    _, out, _ = woodlight("replay", tmp_path / "game.json", "--json")
    assert json.loads(out)["verdicts"] == ["ok", "picture_visible", "unknown_move"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read: No such file"),
        ("", "there is nothing in it"),
        ('{"game": "duel",\n "moves": [}', "line 2, column 12: not JSON"),
        ('{"game": "duel", "game": "duel"}', "the key 'game' is given twice"),
        ('{"game": "crossing", "players": 9}', "players: expected"),
    ],
)
def test_a_bad_file_gets_one_line_and_the_others_are_still_refereed(
    woodlight, tmp_path, content, cause
):
    bad = tmp_path / "bad.json"
    if content is not None:
        bad.write_text(content)
    status, out, err = woodlight("replay", bad, RECORDS[0], "--json")
    assert (status, out.count("\n"), err.count("\n")) == (2, 1, 1)
    assert err.startswith(f"woodlight: {bad}: {cause}")


def test_a_long_record_gets_one_plain_line_a_move(woodlight, tmp_path):
    moves = ["deal", *["turn empty-1"] * 2500, "x" * 90]
    (tmp_path / "game.json").write_text(json.dumps({"game": "duel", "moves": moves}))
    _, out, _ = woodlight("replay", tmp_path / "game.json")
    lines = out.splitlines()[2 : 2 + len(moves)]
    assert [int(line.split()[0]) for line in lines] == list(range(1, len(moves) + 1))
    assert lines[-2].split() == ["2501", "turn", "empty-1", "ok"]
    assert f"{moves[-1]}  unknown_move" in lines[-1]
