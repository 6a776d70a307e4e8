"""Whatever a parser is given, it gives a sound value or a one-line refusal."""

import gzip
import hashlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.backup.staging import stage
from companion.base.text import decode, parse_json
from companion.games import GAMES
from companion.games.crossing.boards import first_crossing
from companion.games.crossing.boards.file import read_board
from companion.games.crossing.forest import STEPS, parse_forest
from companion.model.history import referee
from companion.model.record import record_of
from companion.words.refusals import refusals
from firmware.wifi import boot_file, checks
from firmware.wiring import load_wiring
from tests.companion.games.crossing.boards.samples import sample
from tests.fuzz.odd import altered, json_values, spliced, texts, tries, value_or_refusal

ROOT = Path(__file__).parents[2]
RECORDS = [
    json.loads(path.read_bytes())
    for path in sorted((ROOT / "tests/companion/games/records").glob("*.json"))
]
WORDS = sorted({word for record in RECORDS for move in record["moves"] for word in move.split()})
WIRING = (ROOT / "hardware/wiring/rail.toml").read_text()
WIRING_LINES = [line for line in WIRING.splitlines() if line and not line.startswith("#")]
TOML_VALUES = ["nan", "inf", "-1", "1e999", "9" * 40, "1979-05-27", "[[]]", "{}", "true", '"\\n"']
WIFI = 'country = DE\nhotspot = auto\nnetwork = "Oak"\npassword = acorns123\nuser = a\nhidden = no'
BACKUP = (ROOT / "tests/companion/backup/format-1.woodlight").read_bytes()
BACKUP_LINES = [json.loads(line) for line in gzip.decompress(BACKUP).splitlines()[:-1]]

noise = st.binary(max_size=8)


def as_bytes(data):
    return json.dumps(data).encode()


def json_files(good):
    return altered(good).map(as_bytes) | spliced(as_bytes(good), noise) | json_values.map(as_bytes)


def read_record(data):
    return GAMES.read_record(parse_json(decode(data)))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "file"


@tries(80)
@given(
    st.sampled_from(RECORDS),
    st.integers(0, 30),
    st.lists(st.lists(st.sampled_from(WORDS) | texts, max_size=4).map(" ".join), max_size=6),
)
def test_moves(good, played, odd_moves):
    record = GAMES.read_record(good)
    moves = [*record.moves[:played], *odd_moves]
    verdicts, game = referee(record.options, moves)
    assert set(verdicts) <= {"ok", *refusals(GAMES)}
    accepted = [move for move, verdict in zip(moves, verdicts, strict=True) if verdict == "ok"]
    assert referee(record.options, accepted)[1].position == game.position


@tries(100)
@given(st.one_of([json_files(record | {"moves": [], "expect": None}) for record in RECORDS]))
def test_records(data):
    if record := value_or_refusal(read_record, data):
        assert read_record(as_bytes(record_of(record.options, record.moves))) == record
        assert len(referee(record.options, record.moves)[0]) == len(record.moves)


@tries(100)
@given(spliced("\n".join(first_crossing().forest), st.text("oSH-| \n", max_size=4)) | texts)
def test_forests(drawing):
    if forest := value_or_refusal(parse_forest, drawing.split("\n")):
        assert {forest.start, forest.home} <= forest.trees
        for tree in forest.trees:
            assert all(forest.has_tree(tree, s) for s in STEPS if forest.has_branch(tree, s))


@tries(100)
@given(json_files(sample()))
def test_boards(data):
    if board := value_or_refusal(read_board, data):
        assert read_board(board.written()) == board
        assert parse_forest(board.board.forest(next(board.board.layouts()))).trees


@st.composite
def with_another_value(draw):
    lines = [*WIRING_LINES]
    number = draw(st.sampled_from(range(len(lines))))
    value = draw(st.sampled_from(TOML_VALUES) | json_values.map(json.dumps))
    lines[number] = f"{lines[number].partition('=')[0].strip('[] ')} = {value}"
    return "\n".join(lines)


@tries(80)
@given((with_another_value() | spliced("\n".join(WIRING_LINES))).map(str.encode) | noise)
def test_wiring_files(file, data):
    file.write_bytes(data)
    if wiring := value_or_refusal(load_wiring, file):
        file.write_text(decode(data).replace("\n", " \r\n"), encoding="utf-16")
        assert load_wiring(file) == wiring


@tries(80)
@given(spliced(WIFI).map(str.encode) | spliced(WIFI.encode("utf-16"), noise))
def test_wifi_files(file, data):
    file.write_bytes(data)
    read = boot_file.read_boot_file(file)
    assert read.hotspot in ("auto", "always", "never")
    for network in read.networks:
        checks.check_network(network)


def sealed(lines):
    """With the right checksum, so that the lines themselves are looked at."""
    text = b"".join(as_bytes(line) + b"\n" for line in lines)
    end = {"is": "end", "sha256": hashlib.sha256(text).hexdigest()}
    return text + as_bytes(end)


def test_a_backup_that_is_sealed_again_is_sound(file):
    assert stage(sealed(BACKUP_LINES), file, ["home"]).contents.games


@tries(50)
@given(
    st.one_of([altered(line) for line in BACKUP_LINES if line.get("is") in ("document", "game")])
    .map(lambda line: [BACKUP_LINES[0], line])
    .map(sealed)
    | altered(BACKUP_LINES[:2]).map(sealed)
    | spliced(BACKUP, noise)
)
def test_backups(file, data):
    staged = value_or_refusal(stage, data, file, ["home"])
    assert file.exists() == (staged is not None)
