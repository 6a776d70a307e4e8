"""Puts the pages, the API and the event stream together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Flask

from companion.pin.keeper import Keeper
from companion.pin.presence import Presence
from companion.words.language import N_
from web.access import Gate, guard
from web.backup import backup_blueprint
from web.blank import blank_app
from web.boards import boards_blueprint
from web.cookies import site_cookie
from web.events import Asgi, EventStream, Message, Receive, Send
from web.grown_ups import grown_ups_blueprint
from web.home import Home
from web.kit import kit_blueprint
from web.lights import lights_blueprint
from web.owl import owl_blueprint
from web.pieces import pieces_blueprint
from web.pin import pin_blueprint
from web.players import players_blueprint
from web.rules import rules_blueprint
from web.setup import setup_blueprint
from web.shelf import shelf_blueprint
from web.status import status_blueprint
from web.table_api import table_blueprint
from web.threads import on_threads

SCREENS = (
    backup_blueprint,
    boards_blueprint,
    kit_blueprint,
    lights_blueprint,
    owl_blueprint,
    pieces_blueprint,
    players_blueprint,
    rules_blueprint,
    shelf_blueprint,
)
LINKS = ((N_("Rules"), "rules"), (N_("Shelf"), "shelf"), (N_("Grown-ups"), "grown-ups"))


@dataclass(frozen=True)
class Extra:
    """Routes that only some commands serve."""

    blueprint: Blueprint
    link: tuple[str, str] | None = None  # the English label and the address of its page


def create_app(home: Home, gate: Gate, extras: Sequence[Extra] = ()) -> Flask:
    app = blank_app()
    keeper = Keeper(home.store, home.owner.now, open_without_pin=home.emulated)
    presence = Presence(partial(home.owner.signs_of_life, home.table_id), home.owner.now)
    guard(app, gate, keeper, site_cookie("grown_up", home.owner))
    app.register_blueprint(pin_blueprint(keeper, None if home.emulated else presence))
    app.register_blueprint(setup_blueprint(home, keeper))
    app.register_blueprint(grown_ups_blueprint(home, keeper))
    app.register_blueprint(table_blueprint(home.owner, home.table_id))
    app.register_blueprint(status_blueprint(home))
    for blueprint in [*(screen(home) for screen in SCREENS), *(e.blueprint for e in extras)]:
        app.register_blueprint(blueprint)
    app.jinja_env.globals["links"] = [*(extra.link for extra in extras if extra.link), *LINKS]
    app.jinja_env.globals["is_a_table"] = True
    return app


def create_site(home: Home, gate: Gate, extras: Sequence[Extra] = ()) -> Asgi:
    pages = on_threads(create_app(home, gate, extras))
    events = EventStream(home.owner, home.table_id, gate)

    async def site(scope: Message, receive: Receive, send: Send) -> None:
        streams = scope["method"] == "GET" and scope["path"] == "/api/events"
        await (events if streams else pages)(scope, receive, send)

    return site
