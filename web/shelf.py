from flask import Blueprint

from web.home import Home


def shelf_blueprint(home: Home) -> Blueprint:
    return Blueprint("shelf", __name__)
