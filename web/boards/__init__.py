"""Their own board: /boards keeps and traces boards, and /forest lays and mends one."""

from flask import Blueprint

from web.boards import editing, laying
from web.home import Home


def boards_blueprint(home: Home) -> Blueprint:
    blueprint = Blueprint("boards", __name__)
    blueprint.register_blueprint(editing.pages(home))
    blueprint.register_blueprint(editing.changes(home))
    blueprint.register_blueprint(laying.routes(home))
    return blueprint
