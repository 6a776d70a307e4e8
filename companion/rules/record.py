"""The game record: options and moves as JSON. See docs/rules.md."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import msgspec

from companion.base.errors import BadInput
from companion.games.crossing.forest import STEPS, parse_forest
from companion.rules.options import PLAYERS, SPACES, CrossingOptions, DuelOptions, Edges, Options
from companion.rules.pieces import SEATS

FORMAT = 1
MAX_MOVES = 100_000

_COMMON_KEYS = ("format", "game", "moves", "expect")
_CHOICES: dict[str, dict[str, Collection[object]]] = {
    "duel": {"starter": SEATS, "wolf": ("forest", "collected")},
    "crossing": {"players": PLAYERS, "spaces": SPACES, "joker": ("must", "may")},
}


@dataclass(frozen=True)
class Record:
    options: Options
    moves: tuple[str, ...]


def parse_record(data: object, usual: Callable[[], CrossingOptions]) -> Record:
    """Checks decoded JSON. A Crossing that names no forest gets that of `usual()`."""
    if not isinstance(data, dict):
        raise BadInput('a record is a JSON object, such as {"game": "duel", "moves": []}')
    _check_format(data.get("format", FORMAT))
    if "game" not in data:
        _check_keys("", {key: None for key in data if key.strip().lower() == "game"}, ["game"])
    _check_choice("game", data.get("game"), _CHOICES)
    choices = _CHOICES[data["game"]]
    board_keys = ("forest", "edges") if data["game"] == "crossing" else ()
    _check_keys("", data, (*_COMMON_KEYS, *choices, *board_keys))
    chosen: dict[str, Any] = {key: data[key] for key in choices if key in data}
    for key, value in chosen.items():
        _check_choice(key, value, choices[key])
    moves = _strings("moves", data.get("moves", []))
    if len(moves) > MAX_MOVES:
        raise BadInput(f"moves: more than {MAX_MOVES:,}")
    if data["game"] == "duel":
        return Record(DuelOptions(**chosen), moves)
    return Record(CrossingOptions(*_board(data, usual), **chosen), moves)


def record_of(options: Options, moves: Sequence[str]) -> dict[str, Any]:
    """The record as JSON data, which `parse_record` reads back."""
    return {
        "format": FORMAT,
        **msgspec.json.decode(msgspec.json.encode(options)),
        "moves": [*moves],
    }


def _board(
    data: dict[str, Any], usual: Callable[[], CrossingOptions]
) -> tuple[tuple[str, ...], Edges]:
    if "forest" in data:
        forest, edges = _strings("forest", data["forest"]), Edges()
        parse_forest(forest)
    else:
        fallback = usual()
        forest, edges = fallback.forest, fallback.edges
    return forest, _edges(data["edges"]) if "edges" in data else edges


def _edges(data: object) -> Edges:
    kinds = Edges().by_kind()
    if not isinstance(data, dict):
        raise BadInput(f"edges: expected an object, such as {json.dumps(kinds)}")
    _check_keys("edges: ", data, kinds)
    for kind in kinds:
        _check_choice(f"edges.{kind}", data.get(kind), STEPS)
    if len(set(data.values())) < len(kinds):
        raise BadInput("edges: lake, poppy and meadow need three different sides")
    return msgspec.convert(data, Edges)


def _check_format(number: object) -> None:
    if type(number) is int and number > FORMAT:
        raise BadInput(f"format: {number} is from a newer Woodlight; this one reads {FORMAT}")
    _check_choice("format", number, [FORMAT])


def _check_keys(place: str, data: dict[str, Any], known: Collection[str]) -> None:
    for key in data:
        if key not in known:
            close = get_close_matches(key.strip().lower(), known, n=1)
            hint = f'did you mean "{close[0]}"?' if close else f"known keys: {', '.join(known)}"
            raise BadInput(f"{place}unknown key {_shown(key)}; {hint}")


def _check_choice(place: str, value: object, choices: Collection[object]) -> None:
    # The types must agree as well, or `true` and `1.0` would pass for 1.
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        expected = ", ".join(map(_shown, choices))
        found = "nothing" if value is None else _shown(value)
        raise BadInput(f"{place}: expected one of {expected}, found {found}")


def _strings(place: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise BadInput(f"{place}: expected a list of strings, found {_shown(value)}")
    for number, item in enumerate(value, start=1):
        if not isinstance(item, str):
            raise BadInput(f"{place}, item {number}: expected a string, found {_shown(item)}")
    return tuple(value)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
