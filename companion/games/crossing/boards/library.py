"""The family's boards in the store, and how each table's tiles were laid.

`board/<id>` holds a board file, and `layout/<table>` a `Remembered`.
"""

import logging
import re
import secrets

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.base.errors import BadInput
from companion.base.language import _
from companion.base.text import parse_json
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.board import Drawing, Layout
from companion.games.crossing.boards.file import MAX_NAME_LENGTH, BoardFile, parse_board, read_board
from companion.games.crossing.forest import parse_forest
from companion.store.store import Store

BOARDS, LAYOUTS = "board/", "layout/"
OURS = "woodlight"
MAX_BOARDS = 50

_ID = re.compile(r"[a-z0-9-]{1,40}")

log = logging.getLogger(__name__)


class Source(Struct, frozen=True):
    """Where a forest came from. One that came from no board has only its rows."""

    forest: Drawing
    board: str | None = None
    layout: Layout = ()


class Remembered(Struct, frozen=True):
    confirmed: Source | None = None
    played: Source | None = None  # the running game's, since its board may change under it
    game: str | None = None  # that game's id


def check_document(name: str, json_text: str) -> None:
    """Raises `BadInput` unless this is a sound document with the name of a board or a layout."""
    try:
        if name.startswith(LAYOUTS):
            remembered = msgspec.convert(parse_json(json_text), Remembered)
            for source in filter(None, (remembered.confirmed, remembered.played)):
                parse_forest(source.forest)
        else:
            _check_id(name.removeprefix(BOARDS) if name.startswith(BOARDS) else "")
            read_board(json_text.encode(errors="replace"))
    except (BadInput, msgspec.ValidationError) as error:
        raise BadInput(f"{name}: {error}") from error


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store

    def boards(self) -> dict[str, BoardFile]:
        """By id: theirs in the order of their names, and then ours."""
        ids = (name.removeprefix(BOARDS) for name in self._store.names(BOARDS))
        theirs = [(key, file) for key in ids if (file := self.find(key))]
        return dict(sorted(theirs, key=lambda pair: pair[1].name.casefold())) | {OURS: _ours()}

    def find(self, board_id: str | None) -> BoardFile | None:
        if board_id is None or board_id == OURS:
            return _ours() if board_id else None
        try:
            data = self._store.load(BOARDS + board_id, dict)
            return None if data is None else parse_board(data)
        except (BadInput, msgspec.DecodeError) as error:
            log.warning("The board %r cannot be read, and is left as it is: %s", board_id, error)
            return None

    def get(self, board_id: str) -> BoardFile:
        if file := self.find(board_id):
            return file
        raise BadInput(_("This board is not here any more."))

    def save(self, board_id: str, file: BoardFile) -> None:
        _check_id(board_id)
        if len({*self._store.names(BOARDS), BOARDS + board_id}) > MAX_BOARDS:
            raise BadInput(
                _("There is room for {most} boards. Delete one first.").format(most=MAX_BOARDS)
            )
        self._store.save(BOARDS + board_id, file)

    def add(self, file: BoardFile) -> str:
        """Gives the new board's id. A name that is taken gets a number."""
        taken = {other.name for other in self.boards().values()}
        numbered = (f"{file.name[: MAX_NAME_LENGTH - 3].strip()} {n}" for n in range(2, 100))
        name = next(name for name in (file.name, *numbered) if name not in taken)
        board_id = secrets.token_hex(6)
        self.save(board_id, replace(file, name=name))
        return board_id

    def erase(self, board_id: str) -> None:
        _check_id(board_id)
        self._store.forget(BOARDS + board_id)

    def recall(self, table_id: str) -> Remembered:
        return self._store.load(LAYOUTS + table_id, Remembered) or Remembered()

    def remember(self, table_id: str, remembered: Remembered) -> None:
        self._store.save(LAYOUTS + table_id, remembered)


def _ours() -> BoardFile:
    return BoardFile.of(built_in_board(), _("The Woodlight board"))


def _check_id(board_id: str) -> None:
    if board_id == OURS:
        raise BadInput(_("The Woodlight board cannot be changed. Make a copy of it."))
    if not _ID.fullmatch(board_id):
        raise BadInput(_("A board’s id has 1 to 40 small letters, digits or hyphens."))
