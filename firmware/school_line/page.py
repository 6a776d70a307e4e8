"""The table's page about school, and the children's call for the teacher."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request
from msgspec import Struct

from firmware.classroom.addresses import Address, parse_address
from firmware.school_line.hosting import Hosting
from firmware.school_line.line import Line
from web.access import needs
from web.api import read_json, reply
from web.home import Home


class Typed(Struct, forbid_unknown_fields=True):
    address: str


class Switch(Struct, forbid_unknown_fields=True):
    on: bool


def school_blueprint(home: Home, line: Line, hosting: Hosting, host: str) -> Blueprint:
    routes = Blueprint("school", __name__, url_prefix="/school")

    def facts() -> dict[str, object]:
        membership, port = line.membership, hosting.port
        here = urlsplit(request.host_url).hostname or host
        return {
            "standing": line.standing,
            "code": line.code,
            "address": membership and str(membership.address),
            "number": membership and membership.number,
            "is_up": hosting.is_up,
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
        from firmware.classroom.beacon import look_around

        found = look_around(host)
        html = render_template("school/found.html", found=found)
        return reply({"addresses": [str(one.address) for one in found], "found": html})

    @routes.post("/pair")
    @needs("grown_up")
    def pair() -> Response:
        line.pair(parse_address(read_json(Typed).address))
        return state()

    @routes.post("/leave")
    @needs("grown_up")
    def leave() -> Response:
        line.leave()
        return state()

    @routes.post("/hosting")
    @needs("grown_up")
    def switch_hosting() -> Response:
        hosting.switch(read_json(Switch).on)
        return state()

    @routes.post("/help")
    @needs("play")
    def call_the_teacher() -> Response:
        wanted = read_json(Switch).on
        with home.table() as table:
            table.ask_for_help(wanted)
        return reply({})

    return routes
