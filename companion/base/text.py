"""Reads text files as people's editors save them."""

import json
from pathlib import Path
from typing import Any
from unicodedata import category

from companion.base.errors import BadInput
from companion.base.language import _

MAX_BYTES = 4_000_000
MAX_DEPTH = 32

WESTERN = "cp1252"
# Left free, detection misreads many short lists. People choose any other encoding themselves.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", WESTERN)
# One stray control, such as the end mark of DOS, would make a short file count as binary.
_WITHOUT_CONTROLS = bytes.maketrans(bytes(range(1, 32)), b" " * 31)
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def encoding_of(data: bytes) -> str:
    import chardet  # it takes 8 MB, and most runs read no file

    found = chardet.detect(
        data.translate(_WITHOUT_CONTROLS),
        max_bytes=MAX_BYTES,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise _not_text()
    return found["encoding"]


def decode(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Gives text with plain line feeds."""
    try:
        text = data.decode(encoding or encoding_of(data), errors)
    except UnicodeError as error:
        raise _not_text() from error
    if "\0" in text:
        raise _not_text()
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_text() -> BadInput:
    return BadInput(_("this is not a text file; save it as UTF-8"))


def is_visible(text: str) -> bool:
    """Whether anything of it would show."""
    return any(category(char)[0] not in "CMZ" and char not in _BLANK_LETTERS for char in text)


def read_text(path: Path) -> str:
    """The file's text. A `BadInput` gives the cause, and leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(_("cannot be read: {cause}").format(cause=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise BadInput(_("the file is larger than {size} MB").format(size=MAX_BYTES // 1_000_000))
    return decode(data)


def parse_json(text: str) -> Any:
    """Uses the standard parser, because its errors give the line and the column."""
    if not text.strip():
        raise BadInput(_("there is nothing in it"))
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
        if is_deeper(data, MAX_DEPTH):
            raise BadInput(_("nested too deeply"))
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except UnicodeEncodeError as error:
        raise BadInput(_("a \\u escape gives only half of a character")) from error
    except json.JSONDecodeError as error:
        problem = _("line {line}, column {column}: not JSON ({cause})")
        raise BadInput(
            problem.format(line=error.lineno, column=error.colno, cause=error.msg)
        ) from error
    except RecursionError as error:
        raise BadInput(_("nested too deeply")) from error
    except ValueError as error:
        raise BadInput(_("a number is too long, or is not a number")) from error
    return data


def is_deeper(data: object, levels: int) -> bool:
    """Whether any value of decoded JSON lies within that many lists and objects."""
    level = [data]
    for _depth in range(levels):
        level = [inner for outer in level for inner in _inside(outer)]
    return bool(level)


def _inside(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(_("the key {key} is given twice").format(key=repr(key[:40])))
        found[key] = value
    return found
