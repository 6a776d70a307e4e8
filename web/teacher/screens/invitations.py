"""The code, the address and the QR code with which a tablet joins."""

import io
import ipaddress
import re
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, request
from msgspec import Struct

from companion.base.language import _
from companion.classroom.screens.keys import DIGITS
from web.server.access import needs
from web.server.api import ApiError, reply
from web.server.feature import PerApp
from web.teacher.site import screens


class Invitation(Struct, frozen=True):
    code: str
    url: str  # joins at once
    qr: str  # the path of an SVG of `url`, which needs no PIN
    address: str  # of the keypad, for typing


routes = Blueprint("invitations", __name__, url_prefix="/join")
addresses = PerApp[Callable[[], Sequence[str]]]()


def with_code(code: str) -> Invitation:
    address = _for_tablets(addresses()())
    return Invitation(code, f"http://{address}/?code={code}", f"/join/{code}.svg", address)


def invitation(table_id: str | None) -> Invitation:
    """To join as a new table, or to take that one over."""
    code = screens().class_code if table_id is None else screens().take_over_code(table_id)
    if code is None:
        raise ApiError(404, "no_such_table", _("No tablet plays at that table."))
    return with_code(code)


@routes.get("/invitation")
@needs("grown_up")
def show() -> Response:
    return reply(invitation(request.args.get("table")))


@routes.get("/<code>.svg")
@needs("watch")
def qr(code: str) -> Response:
    """It draws any code, or it would tell a guesser which ones are right."""
    import segno

    if not re.fullmatch(rf"[0-9]{{{DIGITS}}}", code):
        abort(404)
    svg = io.BytesIO()
    picture = segno.make_qr(with_code(code).url, error="m")
    picture.save(svg, kind="svg", light="#fff", omitsize=True)
    return Response(svg.getvalue(), mimetype="image/svg+xml")


def _for_tablets(addresses: Sequence[str]) -> str:
    """The teacher's own way here, unless that is localhost or a name that tablets may not know."""
    visited = urlsplit(f"//{request.host}")
    if not addresses or _works_elsewhere(visited.hostname or ""):
        return request.host
    arrived_at = request.environ.get("SERVER_NAME")
    host = arrived_at if arrived_at in addresses else min(addresses, key=_unlikeliness)
    return f"{host}:{visited.port}" if visited.port else str(host)


def _works_elsewhere(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "." in host and not host.endswith(".local")
    return not (address.is_loopback or address.is_unspecified)


def _unlikeliness(address: str) -> tuple[bool, bool, bool]:
    """A travel router gives out 192.168.x.x. Containers sit in 172.x, and 169.254 is no network."""
    return address.startswith("169.254."), address[:4] == "172.", address[:8] != "192.168."
