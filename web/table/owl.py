"""Asking the owl from a page."""

from flask import Blueprint, Response

from companion.base.language import _
from companion.words.refusals import REFUSALS
from web.server.access import needs
from web.server.api import ApiError, reply
from web.server.site import site

routes = Blueprint("owl", __name__)

routes.app_context_processor(lambda: {"has_owl": True})


@routes.post("/owl/ask")
@needs("play")
def ask() -> Response:
    """The answer comes in the view."""
    with site().table() as table:
        refusal = table.objection() or (None if table.position else "no_game")
        if refusal:
            raise ApiError(409, refusal, _(REFUSALS[refusal]))
        table.announce(table.perch.ask(table.view))
    return reply({})
