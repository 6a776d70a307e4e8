"""Asking the owl from a page."""

from flask import Blueprint, Response

from companion.games import GAMES
from companion.words.refusals import refusal_text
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
        refusal = table.lesson.objection() or (None if table.session.running else "no_game")
        if refusal:
            raise ApiError(409, refusal, refusal_text(refusal, GAMES))
        table.ask_the_owl()
    return reply({})
