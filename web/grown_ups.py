from flask import Blueprint

from web.home import Home


def grown_ups_blueprint(home: Home) -> Blueprint:
    return Blueprint("grown_ups", __name__)
