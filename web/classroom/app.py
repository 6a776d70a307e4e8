"""Puts the teacher's pages together."""

from collections.abc import Sequence

from flask import Blueprint, Flask, Response

from companion.pin.keeper import Keeper
from companion.words.language import N_
from web.access import Gate, guard, needs
from web.api import reply
from web.blank import blank_app
from web.classroom.classes import classes_blueprint
from web.classroom.door import COOKIE
from web.classroom.reports import reports_blueprint
from web.classroom.school import School
from web.classroom.warnings import Warnings
from web.classroom.wing import Wing
from web.cookies import site_cookie
from web.events import Asgi, Message, Receive, Send
from web.owl.lessons import lessons_looking_back_blueprint
from web.pin import pin_blueprint
from web.threads import on_threads

SCREENS = (classes_blueprint, reports_blueprint, lessons_looking_back_blueprint)
LINKS = ((N_("Lesson"), "teacher"), (N_("Classes"), "classes"), (N_("Reports"), "reports"))


def create_app(
    school: School, gate: Gate, keeper: Keeper, extras: Sequence[Blueprint] = ()
) -> Flask:
    app = blank_app()
    guard(app, gate, keeper, site_cookie(COOKIE, school.owner))
    app.register_blueprint(pin_blueprint(keeper, None, "/teacher"))

    @app.get("/healthz")
    @needs("watch")
    def health() -> Response:
        return reply({"ok": True})

    for blueprint in [*(screen(school) for screen in SCREENS), *extras]:
        app.register_blueprint(blueprint)
    app.jinja_env.globals["links"] = LINKS
    app.jinja_env.globals["warnings"] = Warnings(school)
    return app


def create_site(school: School, gate: Gate, keeper: Keeper, wings: Sequence[Wing]) -> Asgi:
    blueprints = [blueprint for wing in wings for blueprint in wing.blueprints]
    pages = on_threads(create_app(school, gate, keeper, blueprints))

    async def site(scope: Message, receive: Receive, send: Send) -> None:
        streams = (wing.stream_at(scope["path"]) for wing in wings if scope["method"] == "GET")
        await next(filter(None, streams), pages)(scope, receive, send)

    return site
