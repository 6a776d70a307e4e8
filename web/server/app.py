"""What a table's site and the teacher's have in common."""

from flask import Flask
from markupsafe import Markup

from companion.art import sprite
from web.server import access
from web.server.api import handle_errors
from web.server.games import offer_to_templates
from web.server.language import translate_pages


def blank_app() -> Flask:
    app = Flask("web")
    handle_errors(app)
    translate_pages(app)
    offer_to_templates(app)
    app.jinja_env.globals["sprite"] = lambda: Markup(sprite())
    app.jinja_env.globals["load_guard"] = access.LOAD_GUARD
    return app
