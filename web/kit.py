from flask import Blueprint

from web.home import Home


def kit_blueprint(home: Home) -> Blueprint:
    return Blueprint("kit", __name__)
