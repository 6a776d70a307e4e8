import gzip
import json
import random
from pathlib import Path

import pytest

from companion.backup import reading
from companion.backup.staging import Contents, stage
from companion.backup.writing import pack
from companion.base.errors import BadInput

SAMPLE = Path(__file__).with_name("format-1.woodlight").read_bytes()
TEXT = gzip.decompress(SAMPLE).decode()
HEADING, *ENTRIES, _END = map(json.loads, TEXT.splitlines())
DUEL = ENTRIES[-1]
CROSSING = {"game": "crossing", "forest": ["S-H"]}
WHOLE = Contents(stickers=70, boards=1, games=2)


@pytest.fixture
def refusal(tmp_path):
    def refusal(data):
        with pytest.raises(BadInput) as refused:
            stage(data, tmp_path / "incoming", ["home"])
        assert list(tmp_path.iterdir()) == []
        return str(refused.value)

    return refusal


def document(name, content):
    return {"is": "document", "name": name, "content": content}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Woodlight backup"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Woodlight backup"),
        (b'{"game": "duel", "moves": []}', "not a Woodlight backup"),
        (b"[" * 100_000, "not a Woodlight backup"),
        (random.Random(1).randbytes(2_000_000), "not a Woodlight backup"),
        (gzip.compress(b"Dear Grandma"), "not a Woodlight backup"),
        (b'{"woodlight": "backup", "format": 2, "made": 7}\n\0\0', "newer Woodlight"),
        (TEXT.replace("2025-01-02", "2.1.2025").encode(), "damaged"),
        (SAMPLE[:-1], "damaged"),
        (SAMPLE[:700], "damaged"),
        (TEXT.replace("Zoë", "Zoe").encode(), "damaged"),
        ("".join(TEXT.splitlines(keepends=True)[:-1]).encode(), "damaged"),
        (gzip.compress(TEXT.encode() + b"0" * 2_000_000), "holds more"),
        (gzip.compress(TEXT.encode() + b"\n" * 2_000_000), "holds more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(refusal, data, cause):
    assert cause in refusal(data)


def test_unpacking_stops_at_the_limit(refusal, monkeypatch):
    monkeypatch.setattr(reading, "MAX_CHARACTERS", len(TEXT) - 1)
    assert "holds more" in refusal(SAMPLE)


def test_no_flipped_bit_goes_unnoticed(refusal):
    chance = random.Random(1)
    for place in chance.sample(range(10, len(SAMPLE) - 9), 200):  # within the packed data
        damaged = bytearray(SAMPLE)
        damaged[place] ^= 1 << chance.randrange(8)
        assert "damaged" in refusal(bytes(damaged))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"is": "sticker", "piece": "dragon-1", "uid": "04aabbcc"}, "dragon-1: no such piece"),
        ({"is": "sticker", "piece": "wolf-1", "uid": "04AABB"}, "$.uid"),
        ({"is": "spell"}, "spell"),
        (DUEL | {"options": {"game": "chess"}}, "game: expected"),
        (DUEL | {"options": {"game": "crossing"}}, "forest: missing"),
        (DUEL | {"players": [{"animal": "seat-a"}] * 7}, "players: too many"),
        (document("settings/home", {"speaker": "loud"}), "$.speaker"),
        (document("settings/home", {"language": "xx"}), "language: expected"),
        (document("settings/home", {"boxes": ["chess"]}), "boxes: expected"),
        (document("settings/home", {"lights": {"brightness": 999}}), "$.lights.brightness"),
        (document("crossing/home", {"forest": ["S-o"]}), "exactly one H"),
        (document("crossing/home", CROSSING | {"spaces": 99}), "spaces: expected"),
        (document("duel/home", CROSSING), "duel/home"),
        (document("board/attic", {"format": 1}), "board/attic"),
        (document("layout/home", {"confirmed": 3}), "layout/home"),
        (document("setup/home", {"passed": ["nap"]}), "nap"),
        (document("loose-stickers", {"numbers": {"04aabbcc": []}}), "no such piece"),
        (document("device/pin", {}), "stays with its device"),
        (document("notes", {"a": json.loads("[" * 30 + "]" * 30)}), "nested too deeply"),
        (document("notes", {"a": "z" * 300_000}), "too large"),
    ],
)
def test_a_whole_file_with_an_unsound_line_is_refused(refusal, entry, cause):
    message = refusal(pack(HEADING, [ENTRIES[0], entry]))
    assert message.startswith("Line 3 ")
    assert cause in message


def test_what_no_check_foresaw_is_caught_by_a_trial_start(refusal, monkeypatch):
    monkeypatch.setattr("companion.backup.entries._CHECKS", {})
    unsound = document("settings/home", {"speaker": "loud"})
    assert "could not start" in refusal(pack(HEADING, [DUEL, unsound]))


@pytest.mark.parametrize("entry", [ENTRIES[0], ENTRIES[-3], DUEL], ids=lambda entry: entry["is"])
def test_nothing_may_be_there_twice(refusal, entry):
    assert "repeats an earlier line" in refusal(pack(HEADING, [entry, entry]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_that_was_unpacked_and_saved_on_windows_still_restores(tmp_path, encoding):
    data = f"\n{TEXT}\n".replace("\n", " \r\n").encode(encoding)
    assert stage(data, tmp_path / "incoming", ["home"]).contents == WHOLE
