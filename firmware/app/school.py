"""A Pi table's line to the teacher. Until it is paired, it has no thread and makes no traffic."""

from collections.abc import Sequence
from pathlib import Path

from companion.table.tables import TableContext
from firmware.app.hosting import Hosting
from firmware.mqtt.classroom_link import ClassroomLink
from web.server.feature import Feature
from web.table import school


def attach(context: TableContext, data: Path, host: str, names: Sequence[str] = ()) -> Feature:
    """`host` is the address that App listens on. Close it before closing `Tables`."""
    line = ClassroomLink(context, host)
    hosting = Hosting(context, line, data / "classroom", host, names)
    line.resume()
    hosting.resume()

    def close() -> None:
        line.close()
        hosting.close()

    return Feature([school.routes], {school.link: line, school.hosting: hosting}, close=close)
