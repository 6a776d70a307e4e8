"""Who may do what. Flask's routes and the event stream pass the same gate."""

import ipaddress
import math
import re
import socket
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar
from urllib.parse import urlencode, urlsplit

from flask import Flask, Response, current_app, redirect, request
from flask.typing import ResponseReturnValue

from companion.pin.keeper import Keeper, NotAdmitted
from companion.words.language import _, ngettext
from web.api import ApiError, reply
from web.cookies import SiteCookie

Right = Literal["watch", "play", "build", "grown_up"]
Route = TypeVar("Route", bound=Callable[..., object])

PIN_HEADER = "Woodlight-PIN"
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
        self._names = {n.lower() for n in ("localhost", own, short, *names)}
        # Where several tables have one name, avahi numbers the later ones.
        self._local_names = re.compile(rf"{re.escape(short.lower())}(-[0-9]+)?\.local")

    def check(self, host: str, origin: str | None) -> None:
        if not self._is_ours(host):
            raise ApiError(
                403,
                "foreign_host",
                _(
                    "Woodlight does not answer to this name."
                    " Use its address, or start it with --name."
                ),
            )
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            raise ApiError(403, "foreign_origin", _("Another web site may not use this table."))

    def _is_ours(self, host: str) -> bool:
        try:
            name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
            is_named = name in self._names or self._local_names.fullmatch(name) is not None
            return is_named or ipaddress.ip_address(name) is not None
        except ValueError:
            return False


def guard(
    app: Flask, gate: Gate, keeper: Keeper | None = None, cookie: SiteCookie | None = None
) -> None:
    """Without a keeper there is no PIN to give: play is open, and nobody is a grown-up."""
    app.extensions["keeper"] = keeper
    app.extensions["session_cookie"] = cookie or SiteCookie("grown_up", "")
    needs("watch")(app.view_functions["static"])

    @app.before_request
    def admit() -> ResponseReturnValue | None:
        gate.check(request.headers.get("Host", ""), request.headers.get("Origin"))
        if request.endpoint is None:
            return None
        right = getattr(app.view_functions[request.endpoint], "right", None)
        if right is None:
            raise ApiError(403, "no_access_rule", "This route has no access rule.")
        carries_something = request.content_type or request.content_length
        if request.method not in ("GET", "HEAD") and carries_something and not request.is_json:
            raise ApiError(400, "not_json", "Send JSON, with Content-Type: application/json.")
        if _is_open(right, keeper) or is_grown_up():
            return None
        if _wants_a_page():
            return redirect(keypad_address())
        raise pin_needed()

    app.register_error_handler(NotAdmitted, _not_admitted)

    @app.after_request
    def add_safety_headers(response: Response) -> Response:
        response.headers.update(SAFETY_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _is_open(right: Right, keeper: Keeper | None) -> bool:
    if right == "play":
        return not (keeper and keeper.play_locked)
    if right == "build":  # the first PIN takes a button or a reader that works
        return keeper is not None and not keeper.has_pin
    return right == "watch"


def is_grown_up() -> bool:
    """Checking a PIN is slow, so never ask while a table or the store is held."""
    keeper: Keeper | None = current_app.extensions["keeper"]
    if keeper is None:
        return False
    if keeper.admits(session_cookie().read(request.headers.get("Cookie"))):
        return True
    pin = request.headers.get(PIN_HEADER)
    return pin is not None and keeper.check(pin, this_device()) is not None


def session_cookie() -> SiteCookie:
    cookie: SiteCookie = current_app.extensions["session_cookie"]
    return cookie


def this_device() -> str:
    return request.remote_addr or ""


def pin_needed() -> ApiError:
    return ApiError(401, "pin_needed", _("A grown-up must give the PIN for this."))


def keypad_address() -> str:
    """The page that asks for the PIN, and then comes back here."""
    return f"/pin?{urlencode({'next': request.full_path.removesuffix('?')})}"


def _wants_a_page() -> bool:
    has_flat_address = request.path.count("/") == 1
    is_browsing = "text/html" in request.headers.get("Accept", "")
    return request.method in ("GET", "HEAD") and (has_flat_address or is_browsing)


def _not_admitted(refusal: NotAdmitted) -> Response:
    seconds = math.ceil(refusal.wait)
    pause = ngettext(
        "That was not the PIN. Try again in {seconds} second.",
        "That was not the PIN. Try again in {seconds} seconds.",
        seconds,
    )
    too_soon = ngettext(
        "Too many wrong PINs. Try again in {seconds} second.",
        "Too many wrong PINs. Try again in {seconds} seconds.",
        seconds,
    )
    if refusal.checked:
        status, code, message = 401, "wrong_pin", pause if seconds else _("That was not the PIN.")
    else:
        status, code, message = 429, "too_soon", too_soon
    response = reply({"error": code, "message": message.format(seconds=seconds)}, status)
    response.headers["Retry-After"] = str(seconds)
    return response
