"""Who may do what. Flask's routes and the event stream pass the same gate."""

import ipaddress
import socket
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, request

from web.api import ApiError

Right = Literal["watch", "play", "grown_up"]
Route = TypeVar("Route", bound=Callable[..., object])

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def needs(right: Right) -> Callable[[Route], Route]:
    """Names the right that a route asks for. A route that names none is never served."""

    def mark(route: Route) -> Route:
        route.right = right  # type: ignore[attr-defined]
        return route

    return mark


class Gate:
    """Keeps out other web sites, which a parent's browser could otherwise be made to speak for."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        own = socket.gethostname()
        short = own.partition(".")[0]
        self._names = {n.lower() for n in ("localhost", own, short, f"{short}.local", *names)}

    def check(self, host: str, origin: str | None) -> None:
        if not self._is_ours(host):
            raise ApiError(
                403,
                "foreign_host",
                "Woodlight does not answer to this name. Use its address, or start it with --name.",
            )
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            raise ApiError(403, "foreign_origin", "Another web site may not use this table.")

    def _is_ours(self, host: str) -> bool:
        try:
            name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
            return name in self._names or ipaddress.ip_address(name) is not None
        except ValueError:
            return False


def guard(app: Flask, gate: Gate) -> None:
    needs("watch")(app.view_functions["static"])

    @app.before_request
    def admit() -> None:
        gate.check(request.headers.get("Host", ""), request.headers.get("Origin"))
        if request.endpoint is None:
            return
        if not hasattr(app.view_functions[request.endpoint], "right"):
            raise ApiError(403, "no_access_rule", "This route has no access rule.")
        carries_something = request.content_type or request.content_length
        if request.method not in ("GET", "HEAD") and carries_something and not request.is_json:
            raise ApiError(400, "not_json", "Send JSON, with Content-Type: application/json.")

    @app.after_request
    def add_safety_headers(response: Response) -> Response:
        response.headers.update(SAFETY_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
