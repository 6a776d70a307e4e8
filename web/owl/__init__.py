"""The owl's pages: hints, looking back and endless forests."""

from flask import Blueprint, Response

from companion.coach.adviser import Adviser
from companion.words.language import _
from companion.words.refusals import REFUSALS
from web.access import needs
from web.api import ApiError, reply
from web.home import Home
from web.owl.forests import forests_blueprint
from web.owl.looking_back import looking_back_blueprint


def owl_blueprint(home: Home) -> Blueprint:
    routes = Blueprint("owl", __name__)
    routes.register_blueprint(forests_blueprint(home))
    routes.register_blueprint(looking_back_blueprint(home))
    routes.app_context_processor(lambda: {"has_owl": True})
    Adviser(home.owner, home.table_id)

    @routes.post("/owl/ask")
    @needs("play")
    def ask() -> Response:
        """The answer comes in the view."""
        with home.table() as table:
            refusal = table.objection() or (None if table.position else "no_game")
            if refusal:
                raise ApiError(409, refusal, _(REFUSALS[refusal]))
            table.announce(table.perch.ask(table.view))
        return reply({})

    return routes
