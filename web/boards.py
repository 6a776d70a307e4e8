from flask import Blueprint

from web.home import Home


def boards_blueprint(home: Home) -> Blueprint:
    return Blueprint("boards", __name__)
