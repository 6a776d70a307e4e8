"""Puts the pages, the API and the event stream together."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Blueprint, Flask

from companion.table.owner import Owner
from web.access import Gate, guard
from web.api import handle_errors
from web.events import EventStream, Message, Receive, Send
from web.status import status_blueprint
from web.table_api import table_blueprint

Asgi = Callable[[Message, Receive, Send], Awaitable[None]]


@dataclass(frozen=True)
class Extra:
    """Routes that only some commands serve."""

    blueprint: Blueprint
    link: tuple[str, str] | None = None  # the label and address of its page


def create_app(owner: Owner, table_id: str, gate: Gate, extras: Sequence[Extra] = ()) -> Flask:
    app = Flask(__name__)
    handle_errors(app)
    guard(app, gate)
    app.register_blueprint(table_blueprint(owner, table_id))
    app.register_blueprint(status_blueprint())
    for extra in extras:
        app.register_blueprint(extra.blueprint)
    app.jinja_env.globals["links"] = [extra.link for extra in extras if extra.link]
    return app


def create_site(owner: Owner, table_id: str, gate: Gate, extras: Sequence[Extra] = ()) -> Asgi:
    flask: Any = create_app(owner, table_id, gate, extras)
    pages: Any = WSGIMiddleware(flask)
    events = EventStream(owner, table_id, gate)

    async def site(scope: Message, receive: Receive, send: Send) -> None:
        streams = scope["method"] == "GET" and scope["path"] == "/api/events"
        await (events if streams else pages)(scope, receive, send)

    return site
