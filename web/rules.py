from flask import Blueprint

from web.home import Home


def rules_blueprint(home: Home) -> Blueprint:
    return Blueprint("rules", __name__)
