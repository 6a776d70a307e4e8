"""What the teacher does while a lesson runs."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from companion.base.language import _
from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.tables import ClassTable, Link
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.teacher.site import lesson_runner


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
    lesson_runner().pause(read_json(Pause).paused)
    return reply({})


@routes.post("/more-time")
@needs("grown_up")
def more_time() -> Response:
    lesson_runner().add_time(read_json(MoreTime).minutes)
    return reply({})


@routes.post("/stop")
@needs("grown_up")
def stop() -> Response:
    lesson_runner().close()
    return reply({})


@routes.post("/end")
@needs("grown_up")
def end() -> Response:
    lesson_runner().end()
    return reply({})


@routes.post("/undo")
@needs("grown_up")
def undo() -> Response:
    wish = read_json(UndoRequest)
    class_table, link = _reach(lesson_runner(), wish.table)
    if class_table.report is None or class_table.report.version != wish.version:
        message = _("That table has just moved on, so nothing was taken back.")
        raise ApiError(409, "stale", message)
    link.undo(wish.version)
    return reply({})


@routes.post("/answer-help")
@needs("grown_up")
def answer_help() -> Response:
    _station, link = _reach(lesson_runner(), read_json(AtTable).table)
    link.answer_help()
    return reply({})


@routes.post("/play-again")
@needs("grown_up")
def play_again() -> Response:
    lesson_runner().play_again(read_json(AtTable).table)
    return reply({})


@routes.post("/remove")
@needs("grown_up")
def remove() -> Response:
    lesson_runner().remove_table(read_json(AtTable).table)
    return reply({})


def _reach(runner: LessonRunner, table_id: str) -> tuple[ClassTable, Link]:
    class_table = runner.tables.get(table_id)
    if class_table is None or class_table.link is None or not class_table.online:
        raise ApiError(409, "offline", _("That table is offline."))
    return class_table, class_table.link
