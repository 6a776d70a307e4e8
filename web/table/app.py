"""Puts the pages, the API and the event stream together."""

from collections.abc import Sequence
from functools import partial

from flask import Flask

from companion.auth.pin_auth import Keeper
from companion.auth.presence import Presence
from companion.base.language import N_
from companion.table.context import Home
from companion.table.hint_worker import Adviser
from web.games.crossing import TABLE_ROUTES
from web.server import pin
from web.server.access import Gate, guard
from web.server.app import blank_app
from web.server.cookies import site_cookie
from web.server.events import Asgi, EventStream, Message, Receive, Send
from web.server.feature import Feature
from web.server.site import site
from web.server.threads import on_threads
from web.table import (
    api,
    backup,
    grown_ups,
    kit,
    lights,
    looking_back,
    owl,
    pieces,
    players,
    rules,
    setup,
    shelf,
    status,
)

PAGES = (
    pin,
    api,
    backup,
    grown_ups,
    kit,
    lights,
    looking_back,
    owl,
    pieces,
    players,
    rules,
    setup,
    shelf,
    status,
)
LINKS = ((N_("Rules"), "rules"), (N_("Shelf"), "shelf"), (N_("Grown-ups"), "grown-ups"))


def create_app(home: Home, gate: Gate, features: Sequence[Feature] = ()) -> Flask:
    """`features` are the routes that only some commands serve."""
    app = blank_app()
    keeper = Keeper(home.store, home.owner.now, open_without_pin=home.emulated)
    guard(app, gate, keeper, site_cookie("grown_up", home.owner))
    site.set(app, home)
    pin.landing_page.set(app, "/grown-ups")
    if not home.emulated:
        signs_of_life = partial(home.owner.signs_of_life, home.table_id)
        pin.presence.set(app, Presence(signs_of_life, home.owner.now))
    Adviser(home.owner, home.table_id)
    for feature in (Feature([*(page.routes for page in PAGES), *TABLE_ROUTES]), *features):
        feature.add_to(app)
    app.jinja_env.globals["links"] = [*(each.link for each in features if each.link), *LINKS]
    app.jinja_env.globals["is_a_table"] = True
    return app


def create_site(home: Home, gate: Gate, features: Sequence[Feature] = ()) -> Asgi:
    pages = on_threads(create_app(home, gate, features))
    events = EventStream(home.owner, home.table_id, gate)

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        streams = scope["method"] == "GET" and scope["path"] == "/api/events"
        await (events if streams else pages)(scope, receive, send)

    return serve
