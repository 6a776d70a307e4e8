"""What the teacher does while a lesson runs."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from companion.base.language import _
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.tables import ClassTable, Link
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.teacher.site import runner


class Pause(Struct, forbid_unknown_fields=True):
    paused: bool


class MoreTime(Struct, forbid_unknown_fields=True):
    minutes: Annotated[int, Meta(ge=1, le=240)]


class AtTable(Struct, forbid_unknown_fields=True):
    table: str


class UndoRequest(AtTable, forbid_unknown_fields=True):
    version: int


routes = Blueprint("teaching", __name__, url_prefix="/teacher")


@routes.post("/pause")
@needs("grown_up")
def pause() -> Response:
    runner().pause(read_json(Pause).paused)
    return reply({})


@routes.post("/more-time")
@needs("grown_up")
def more_time() -> Response:
    runner().add_time(read_json(MoreTime).minutes)
    return reply({})


@routes.post("/stop")
@needs("grown_up")
def stop() -> Response:
    runner().close()
    return reply({})


@routes.post("/end")
@needs("grown_up")
def end() -> Response:
    runner().end()
    return reply({})


@routes.post("/undo")
@needs("grown_up")
def undo() -> Response:
    wish = read_json(UndoRequest)
    station, link = _reach(runner(), wish.table)
    if station.report is None or station.report.version != wish.version:
        message = _("That table has just moved on, so nothing was taken back.")
        raise ApiError(409, "stale", message)
    link.undo(wish.version)
    return reply({})


@routes.post("/answer-help")
@needs("grown_up")
def answer_help() -> Response:
    _station, link = _reach(runner(), read_json(AtTable).table)
    link.answer_help()
    return reply({})


@routes.post("/play-again")
@needs("grown_up")
def play_again() -> Response:
    runner().play_again(read_json(AtTable).table)
    return reply({})


@routes.post("/remove")
@needs("grown_up")
def remove() -> Response:
    runner().remove_table(read_json(AtTable).table)
    return reply({})


def _reach(room: LessonRunner, table_id: str) -> tuple[ClassTable, Link]:
    station = room.tables.get(table_id)
    if station is None or station.link is None or not station.online:
        raise ApiError(409, "offline", _("That table is offline."))
    return station, station.link
