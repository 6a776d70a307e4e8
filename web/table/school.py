"""The table's page about school, and the children's call for the teacher."""

from collections.abc import Sequence
from typing import Any, Protocol
from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request
from msgspec import Struct

from companion.base.addresses import Address, parse_address
from web.server.access import needs
from web.server.api import read_json, reply
from web.server.feature import PerApp
from web.server.site import site


class Typed(Struct, forbid_unknown_fields=True):
    address: str


class Switch(Struct, forbid_unknown_fields=True):
    on: bool


class ClassroomService(Protocol):
    @property
    def standing(self) -> str: ...
    @property
    def code(self) -> str | None: ...
    @property
    def membership(self) -> Any: ...
    def search(self) -> Sequence[Any]: ...
    def pair(self, address: Address) -> None: ...
    def leave(self) -> None: ...


class HostingService(Protocol):
    @property
    def port(self) -> int | None: ...
    @property
    def is_up(self) -> bool: ...
    def switch(self, on: bool) -> None: ...


routes = Blueprint("school", __name__, url_prefix="/school")
link = PerApp[ClassroomService]()
hosting = PerApp[HostingService]()


def facts() -> dict[str, object]:
    membership, port = link().membership, hosting().port
    here = urlsplit(request.host_url).hostname or ""
    return {
        "standing": link().standing,
        "code": link().code,
        "address": membership and str(membership.address),
        "number": membership and membership.number,
        "is_up": hosting().is_up,
        "hosted_at": port and f"http://{Address(here, port)}/",
    }


@routes.get("")
@needs("grown_up")
def page() -> str:
    panel = render_template("school/panel.html", **facts())
    return render_template("school/page.html", panel=panel)


@routes.get("/state")
@needs("grown_up")
def state() -> Response:
    known = facts()
    return reply(known | {"html": render_template("school/panel.html", **known)})


@routes.post("/search")
@needs("grown_up")
def search() -> Response:

    found = link().search()
    html = render_template("school/found.html", found=found)
    return reply({"addresses": [str(one.address) for one in found], "found": html})


@routes.post("/pair")
@needs("grown_up")
def pair() -> Response:
    link().pair(parse_address(read_json(Typed).address))
    return state()


@routes.post("/leave")
@needs("grown_up")
def leave() -> Response:
    link().leave()
    return state()


@routes.post("/hosting")
@needs("grown_up")
def switch_hosting() -> Response:
    hosting().switch(read_json(Switch).on)
    return state()


@routes.post("/help")
@needs("play")
def call_the_teacher() -> Response:
    wanted = read_json(Switch).on
    with site().table() as table:
        table.ask_for_help(wanted)
    return reply({})
