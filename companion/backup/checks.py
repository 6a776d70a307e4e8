"""What must hold before anything from a backup is stored: a table must be able to start on it."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from companion.backup.entries import GameEntry, Sticker
from companion.base.errors import BadInput
from companion.base.language import LANGUAGES
from companion.base.text import is_deeper
from companion.games.crossing.boards import first_crossing, library
from companion.model.settings import Player, Settings
from companion.rules.options import PLAYERS, CrossingOptions, DuelOptions, Options
from companion.rules.pieces import PIECES
from companion.rules.record import parse_record
from companion.setup import PIECES_OF, Progress
from companion.store.store import DEVICE_ONLY

MAX_DOCUMENT_BYTES = 256_000  # as much as a request can bring
MAX_DEPTH = 20
MAX_NAME_LENGTH = 100


class _LooseStickers(msgspec.Struct):
    numbers: dict[str, tuple[str, ...]] = {}


def check_document(name: str, json: str) -> None:
    """A kind with no check of its own only has to be a JSON object."""
    if name.startswith(library.PREFIXES):
        library.check_document(name, json)
        return
    try:
        _require(not name.startswith(DEVICE_ONLY), "this stays with its device")
        _check_size(msgspec.json.decode(json, type=dict))
        if check := _CHECKS.get(name.partition("/")[0]):
            check(json)
    except (BadInput, msgspec.DecodeError) as error:
        raise BadInput(f"{name}: {error}") from error


def check_sticker(sticker: Sticker) -> None:
    _require(sticker.piece in PIECES, f"{sticker.piece}: no such piece")


def check_game(game: GameEntry) -> Options:
    """All but its moves."""
    _check_players(game.players)
    return _options(game.options)


def _options(data: dict[str, object]) -> Options:
    _check_size(data)
    _require(data.get("game") != "crossing" or "forest" in data, "forest: missing")
    return parse_record(data, first_crossing).options


def _check_usual(shape: type[Options], json: str) -> None:
    """As the table decodes it, and then as strictly as a record."""
    msgspec.json.decode(json, type=shape)
    _options({"game": shape.__struct_config__.tag} | msgspec.json.decode(json))


def _check_settings(json: str) -> None:
    settings = msgspec.json.decode(json, type=Settings)
    _require(settings.language in LANGUAGES, f"language: expected one of {', '.join(LANGUAGES)}")
    boxes = set(settings.boxes)
    _require(boxes and boxes <= PIECES_OF.keys(), f"boxes: expected {' or '.join(PIECES_OF)}")
    _check_players(settings.players)


def _check_loose_stickers(json: str) -> None:
    for among in msgspec.json.decode(json, type=_LooseStickers).numbers.values():
        _require(among and set(among) <= set(PIECES), "no such piece")


def _check_players(players: Sequence[Player]) -> None:
    _require(len(players) <= PLAYERS[-1], "players: too many")
    longest = max((len(p.name) + len(p.animal) for p in players), default=0)
    _require(longest <= MAX_NAME_LENGTH, "players: a name is too long")


def _check_size(data: object) -> None:
    _require(not is_deeper(data, MAX_DEPTH), "nested too deeply")
    _require(len(msgspec.json.encode(data)) <= MAX_DOCUMENT_BYTES, "too large")


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise BadInput(complaint)


_CHECKS: dict[str, Callable[[str], object]] = {
    "settings": _check_settings,
    "duel": partial(_check_usual, DuelOptions),
    "crossing": partial(_check_usual, CrossingOptions),
    "loose-stickers": _check_loose_stickers,
    "setup": msgspec.json.Decoder(Progress).decode,
}
