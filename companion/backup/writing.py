"""Makes a backup, holding the store only for moments so that play goes on."""

import gzip
import hashlib
import io
import logging
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain, groupby
from operator import itemgetter

import msgspec

from companion.backup.entries import (
    ENTRY,
    FORMAT,
    Document,
    End,
    Entry,
    GameEntry,
    Heading,
    Sticker,
    check_document,
    check_game,
    check_sticker,
)
from companion.base.errors import BadInput
from companion.store.store import OpenStore, StoredGame

GAMES_AT_ONCE = 10


log = logging.getLogger("woodlight")


def make_backup(open_store: OpenStore, made: datetime) -> bytes:
    heading = Heading("backup", FORMAT, f"{made:%Y-%m-%d %H:%M:%S}")
    return pack(heading, _restorable(_entries(open_store)))


def pack(heading: object, entries: Iterable[object]) -> bytes:
    packed, checksum = io.BytesIO(), hashlib.sha256()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        for entry in chain([heading], entries):
            line = msgspec.json.encode(entry) + b"\n"
            checksum.update(line)
            file.write(line)
        file.write(msgspec.json.encode(End(checksum.hexdigest())) + b"\n")
    return packed.getvalue()


def _restorable(entries: Iterable[Entry]) -> Iterator[Entry]:
    """One garbled row must not make the whole backup useless."""
    for entry in entries:
        try:
            read_back = ENTRY.decode(msgspec.json.encode(entry))
            if isinstance(read_back, Sticker):
                check_sticker(read_back)
            elif isinstance(read_back, GameEntry):
                check_game(read_back)
        except (BadInput, msgspec.DecodeError) as error:
            log.warning("Left out of the backup: a %s: %s", type(entry).__name__.lower(), error)
        else:
            yield entry


def _entries(open_store: OpenStore) -> Iterator[Entry]:
    with open_store() as store:
        stickers, documents = store.stickers(), store.portable_documents()
    yield from (Sticker(piece, uid) for piece, uid in sorted(stickers.items()))
    for name, json in documents.items():
        try:
            check_document(name, json)
        except BadInput as error:
            log.warning("Left out of the backup: %s", error)
        else:
            yield Document(name, msgspec.json.decode(json))
    after, seen = 0, set[str]()
    while True:
        with open_store() as store:
            games = store.games_of_all_tables(after, GAMES_AT_ONCE)
        if not games:
            return
        yield from (_game(table_id, game) for table_id, game in games if game.id not in seen)
        # A game that is taken from the shelf meanwhile comes round again, as the latest.
        seen.update(game.id for _, game in games)
        after = games[-1][1].number


def _game(table_id: str, game: StoredGame) -> GameEntry:
    moves = [[move for move, _ in touch] for _, touch in groupby(game.moves, itemgetter(1))]
    options = msgspec.to_builtins(game.options)
    return GameEntry(game.id, table_id, game.started, game.players, game.put_away, options, moves)
