"""The lines of a backup."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.json import Decoder

from companion.model.settings import Player

FORMAT = 1

Name = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]{1,200}\Z")]
Time = Annotated[str, Meta(pattern=r"\A[0-9]{4}(-[0-9]{2}){2} [0-9]{2}(:[0-9]{2}){2}\Z")]


class Heading(Struct):
    woodlight: str
    format: Annotated[int, Meta(ge=1)]
    made: Time  # UTC, by a clock that may be wrong


class _Entry(Struct, tag_field="is", tag=str.lower, forbid_unknown_fields=True):
    pass


class Sticker(_Entry):
    piece: Name
    uid: Annotated[str, Meta(pattern=r"\A([0-9a-f]{2}){4,10}\Z")]


class Document(_Entry):
    name: Name
    content: dict[str, Any]


class GameEntry(_Entry, tag="game"):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f-]{36}\Z")]
    table: Name
    started: Time
    players: tuple[Player, ...]
    put_away: bool
    options: dict[str, Any]  # a game record without its moves
    moves: list[list[str]]  # each inner list is what one touch or press played


class End(_Entry):
    sha256: str  # of all the lines before, each ended by a line feed


Entry = Sticker | Document | GameEntry
ENTRY: Decoder[Entry] = Decoder(Entry)
