from flask import Blueprint

from web.home import Home


def lights_blueprint(home: Home) -> Blueprint:
    return Blueprint("lights", __name__)
