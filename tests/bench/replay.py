"""What `woodlight replay` costs for the longest record, as a table and as JSON."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.model.record import MAX_MOVES
from tests.bench.row import Row


def cost(*arguments):
    """Seconds of processor, and the most megabytes."""
    command = [sys.executable, "-m", "firmware", *arguments]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, child.returncode, usage = os.wait4(child.pid, 0)
    assert child.returncode == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def rows():
    moves = ["deal", *["turn empty-1", "turn empty-2", "turn wolf-9"] * (MAX_MOVES // 3)]
    with TemporaryDirectory() as folder:
        record = Path(folder) / "record.json"
        record.write_text(json.dumps({"game": "duel", "moves": moves}))
        table, as_json = cost("replay", record), cost("replay", record, "--json")
    yield Row(
        f"`replay` of {len(moves):,} moves, processor and memory",
        "{:.1f} s and {:.0f} MB; with `--json`, {:.1f} s and {:.0f} MB".format(*table, *as_json),
        "",
        "1.5× those",
        all(ours <= 1.5 * baseline for ours, baseline in zip(table, as_json, strict=True)),
    )
