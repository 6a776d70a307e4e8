"""Unpacks a backup a line at a time, and says why if a file is none."""

import gzip
import hashlib
import io
import zlib
from collections.abc import Iterator
from itertools import islice

import msgspec

from companion.backup.entries import FORMAT, End, Heading
from companion.base.errors import BadInput
from companion.base.language import _
from companion.base.text import encoding_of

MAX_FILE_BYTES = 16_000_000
MAX_CHARACTERS = 200_000_000
MAX_LINES = 110_000
MAX_LINE_CHARACTERS = 1_000_000


class Backup:
    """A file that is whole, and of a format that we know. Its entries are not checked yet."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_FILE_BYTES:
            raise too_large()
        self._data = data
        heading = _heading(next(self._lines(), (0, b""))[1])
        checksum, last, self._length = hashlib.sha256(), b"", 0
        for _number, line in self._lines():
            checksum.update(last)
            last = line + b"\n"
            self._length += 1
        # Only now, since unpacking to the end tells a damaged first line from a foreign one.
        if heading is None:
            raise BadInput(_("This is not a Woodlight backup. Its name should end in .woodlight."))
        self.heading = heading
        try:
            whole = msgspec.json.decode(last, type=End).sha256 == checksum.hexdigest()
        except (msgspec.DecodeError, RecursionError):
            whole = False
        if not whole:
            raise _damaged()

    def entries(self) -> Iterator[tuple[int, bytes]]:
        """Each with the number of its line."""
        return islice(self._lines(), 1, self._length - 1)

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        size = 0
        try:
            text = _as_text(self._data)
            for number in range(1, MAX_LINES + 2):
                line = text.readline(MAX_LINE_CHARACTERS + 1)
                if not line:
                    return
                size += len(line)
                if len(line) > MAX_LINE_CHARACTERS or size > MAX_CHARACTERS:
                    break
                if line.strip():
                    yield number, line.strip().encode()
        except (OSError, EOFError, zlib.error) as error:
            raise _damaged() from error
        raise too_large()


def too_large() -> BadInput:
    return BadInput(_("This file holds more than any Woodlight backup can."))


def _as_text(data: bytes) -> io.TextIOWrapper:
    """Also takes a backup that was unpacked on the way, or saved again by an editor."""
    if data.startswith(b"\x1f\x8b"):
        return io.TextIOWrapper(gzip.GzipFile(fileobj=io.BytesIO(data)), "utf-8-sig", "replace")
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding_of(data), "replace")
    except BadInput as error:
        raise BadInput(
            _("This is not a Woodlight backup. Its name should end in .woodlight.")
        ) from error


def _heading(line: bytes) -> Heading | None:
    try:
        found = msgspec.json.decode(line, type=dict)
    except (msgspec.DecodeError, RecursionError):
        return None
    if found.get("woodlight") != "backup":
        return None
    # Looked at first, since a newer heading may differ in every other way.
    if type(number := found.get("format")) is int and number > FORMAT:
        raise BadInput(_("This backup is from a newer Woodlight. Update this table first."))
    try:
        return msgspec.convert(found, Heading)
    except msgspec.ValidationError as error:
        raise _damaged() from error


def _damaged() -> BadInput:
    return BadInput(_("This backup is damaged: part of it is missing, or has changed."))
