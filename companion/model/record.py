"""The game record: options and moves as JSON."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import msgspec

from companion.base.errors import BadInput
from companion.model.history import GameOptions

FORMAT = 1
MAX_MOVES = 100_000

_COMMON_KEYS = ("format", "game", "moves", "expect")


@dataclass(frozen=True)
class Record:
    options: GameOptions
    moves: tuple[str, ...]


def read_record(
    data: object, shapes: Mapping[str, type[GameOptions]], usual: Callable[[str], GameOptions]
) -> Record:
    """Checks decoded JSON. `shapes` and `usual` go by a game's id."""
    if not isinstance(data, dict):
        example = json.dumps({"game": next(iter(shapes)), "moves": []})
        raise BadInput(f"a record is a JSON object, such as {example}")
    _check_format(data.get("format", FORMAT))
    if "game" not in data:
        check_keys("", {key: None for key in data if key.strip().lower() == "game"}, ["game"])
    check_choice("game", data.get("game"), shapes)
    shape = shapes[data["game"]]
    check_keys("", data, (*_COMMON_KEYS, *shape.__struct_fields__))
    moves = strings("moves", data.get("moves", []))
    if len(moves) > MAX_MOVES:
        raise BadInput(f"moves: more than {MAX_MOVES:,}")
    return Record(shape.read(data, lambda: usual(data["game"])), moves)


def record_of(options: GameOptions, moves: Sequence[str]) -> dict[str, Any]:
    """The record as JSON data, which `read_record` reads back."""
    return {
        "format": FORMAT,
        **msgspec.json.decode(msgspec.json.encode(options)),
        "moves": [*moves],
    }


def check_options(options: GameOptions) -> None:
    """As strictly as a record's. Raises `BadInput`."""
    options.read(record_of(options, ()), lambda: options)


def chosen(record: Mapping[str, Any], **choices: Collection[object]) -> dict[str, Any]:
    """Those of these keys that the record has. Each must hold one of its choices."""
    found = {key: record[key] for key in choices if key in record}
    for key, value in found.items():
        check_choice(key, value, choices[key])
    return found


def _check_format(number: object) -> None:
    if type(number) is int and number > FORMAT:
        raise BadInput(f"format: {number} is from a newer Woodlight; this one reads {FORMAT}")
    check_choice("format", number, [FORMAT])


def check_keys(place: str, data: dict[str, Any], known: Collection[str]) -> None:
    for key in data:
        if key not in known:
            close = get_close_matches(key.strip().lower(), known, n=1)
            hint = f'did you mean "{close[0]}"?' if close else f"known keys: {', '.join(known)}"
            raise BadInput(f"{place}unknown key {_shown(key)}; {hint}")


def check_choice(place: str, value: object, choices: Collection[object]) -> None:
    # The types must agree as well, or `true` and `1.0` would pass for 1.
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        expected = ", ".join(map(_shown, choices))
        found = "nothing" if value is None else _shown(value)
        raise BadInput(f"{place}: expected one of {expected}, found {found}")


def strings(place: str, value: object) -> tuple[str, ...]:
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
