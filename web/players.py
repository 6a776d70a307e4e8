from flask import Blueprint

from web.home import Home


def players_blueprint(home: Home) -> Blueprint:
    return Blueprint("players", __name__)
