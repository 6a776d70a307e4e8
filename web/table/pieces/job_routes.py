"""The routes with which a page runs an enrolment job at the stump. They are internal."""

from typing import Literal

from flask import Blueprint, Response
from msgspec import Struct

from companion.base.errors import BadInput, Refused
from companion.base.language import _
from companion.enrolment import tasks
from companion.enrolment.enrolment import Enrolment, OnePiece
from companion.enrolment.job import Check, Job
from companion.enrolment.piles import Pile, can_be_marked
from companion.games import GAMES
from companion.table.table import Table
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.site import site
from web.table.pieces.words import OBJECTIONS, describe


class Pick(Struct, forbid_unknown_fields=True):
    kind: str = ""
    dotted: bool | None = None


class Start(Pick, kw_only=True):
    task: Literal["enrol", "redo", "mark", "replace", "replace_alone", "check"]


class Play(Pick):
    space: int | None = None


class Act(Struct, forbid_unknown_fields=True):
    ticket: str
    action: Literal["look", "undo", "skip", "insist", "stop"]


class Marked(Struct, forbid_unknown_fields=True):
    marked: bool


routes = Blueprint("job", __name__)


@routes.errorhandler(Refused)
def object_to(refusal: Refused) -> Response:
    return reply(ApiError(409, refusal.code, _(OBJECTIONS[refusal.code])).body, 409)


@routes.post("/pieces/start")
@needs("grown_up")
def start() -> Response:
    wish = read_json(Start)
    with site().table() as table:
        job = _job_for(wish, table)
        table.start_enrolment(job, site().tables.now())
        return reply(describe(job, table))


@routes.post("/pieces/job")
@needs("grown_up")
def act() -> Response:
    """Each call tells the table that the page is still there."""
    wish, now = read_json(Act), site().tables.now()
    with site().table() as table:
        table.tick(now)
        job = table.enrolment.job
        if not isinstance(job, Job) or job.ticket != wish.ticket:
            return reply({"ticket": None})
        _act(wish.action, job, table, now)
        return reply(describe(job, table) if table.enrolment.job else {"ticket": None})


@routes.post("/pieces/play")
@needs("grown_up")
def play_without_sticker() -> Response:
    """Plays nothing if it answers with spaces: one of them must be named."""
    wish = read_json(Play)
    with site().table() as table:
        pile = _pile(wish, table)
        spaces = tasks.spaces_for_unread(table, pile)
        if spaces and wish.space not in spaces:
            return reply({"spaces": spaces})
        table.play_unread(pile.pieces, wish.space if spaces else None, site().tables.now())
    return reply({"spaces": []})


@routes.put("/pieces/marked")
@needs("grown_up")
def set_marked() -> Response:
    wish = read_json(Marked)
    with site().table() as table:
        tasks.declare_marked(table, wish.marked)
    return reply(wish)


def _job_for(wish: Start, table: Table) -> Job:
    match wish.task:
        case "enrol":
            return tasks.enrol(table)
        case "redo":
            return tasks.redo(table, _kind(wish))
        case "mark":
            return tasks.mark_sets(table)
        case "replace":
            return tasks.replace(table, _pile(wish, table))
        case "replace_alone":
            return OnePiece(table, _pile(wish, table))
    return Check(table)


def _act(action: str, job: Job, table: Table, now: float) -> None:
    match action, job:
        case "stop", _:
            table.stop_enrolment(now)
        case "undo", _:
            table.start_enrolment(job, now, job.undo())
        case "skip", Enrolment():
            table.start_enrolment(job, now, job.skip())
        case "insist", Enrolment():
            table.start_enrolment(job, now, job.insist())
        case _:
            table.enrolment.renew(now)


def _kind(pick: Pick) -> str:
    if pick.kind not in GAMES.kinds:
        raise BadInput(f"kind: must be one of {', '.join(GAMES.kinds)}")
    return pick.kind


def _pile(pick: Pick, table: Table) -> Pile:
    has_dots = table.view.settings.marked_sets and can_be_marked(_kind(pick))
    if has_dots and pick.dotted is None:
        raise Refused("dot_unknown")
    return Pile(_kind(pick), pick.dotted if has_dots else None)
