"""Reads text files as people's editors save them."""

import codecs
import json
from pathlib import Path
from typing import Any

from companion.errors import BadInput
from companion.words.language import _

MAX_BYTES = 4_000_000
MAX_DEPTH = 32

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Takes UTF-8, UTF-16, UTF-32 or Windows-1252, and gives text with plain line feeds."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    for encoding in [marked] if marked else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(_("this is not a text file; save it as UTF-8"))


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
