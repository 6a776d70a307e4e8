"""A Pi table's line to the teacher. Until it is paired, it has no thread and makes no traffic."""

from collections.abc import Callable, Sequence
from pathlib import Path

from flask import Blueprint

from firmware.school_line.hosting import Hosting
from firmware.school_line.line import Line
from firmware.school_line.page import school_blueprint
from web.home import Home


def attach(
    home: Home, data: Path, host: str, names: Sequence[str] = ()
) -> tuple[Blueprint, Callable[[], None]]:
    """`host` is the address that App listens on. Call the second part before closing the owner."""
    line = Line(home, host)
    hosting = Hosting(home, line, data / "classroom", host, names)
    line.resume()
    hosting.resume()

    def close() -> None:
        line.close()
        hosting.close()

    return school_blueprint(home, line, hosting, host), close
