"""The players' pages. The status page is served empty, and its scripts fill it from the stream."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from companion.games import GAMES
from companion.words.refusals import refusal_text
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.site import site


class ByHand(Struct, forbid_unknown_fields=True):
    on: bool


routes = Blueprint("status", __name__)


@routes.get("/")
@needs("watch")
def page() -> str:
    return render_template("status.html")


@routes.put("/by-hand")
@needs("play")
def play_by_hand() -> Response:
    wish = read_json(ByHand)
    with site().table() as table:
        table.play_by_hand(wish.on)
    return reply(wish)


@routes.get("/rules")
@needs("watch")
def rules() -> str:
    return render_template("rules.html", boxes=site().view.settings.boxes)


@routes.post("/owl/ask")
@needs("play")
def ask_the_owl() -> Response:
    """The answer comes in the view."""
    with site().table() as table:
        refusal = table.lesson.objection() or (None if table.session.running else "no_game")
        if refusal:
            raise ApiError(409, refusal, refusal_text(refusal, GAMES))
        table.ask_the_owl()
    return reply({})
