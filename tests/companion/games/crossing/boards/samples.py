import json
from pathlib import Path

from companion.games.crossing.boards.file import parse_board

# Every later release must open this file.
SAMPLE = Path(__file__).with_name("format-1.json")


def sample(**changes):
    return json.loads(SAMPLE.read_text(encoding="utf-8")) | changes


def board_file(rows, *tiles, **changes):
    """With the usual edges: lake north, poppy west and meadow east."""
    edges = {"lake": "north", "poppy": "west", "meadow": "east"}
    return parse_board(sample(rows=rows, tiles=list(tiles), edges=edges) | changes)
