"""The teacher's page of Pi tables, and the routes by which they ask to join."""

from typing import Protocol

from flask import Blueprint, Response, render_template, request

from companion.base.addresses import Address, listening_on
from companion.base.language import _
from companion.classroom.pairing import PairReply, PairRequest, PendingPairings, table_id_of
from web.server.access import needs, this_device
from web.server.api import ApiError, read_json, reply
from web.server.feature import Feature, PerApp
from web.teacher.site import lesson_runner


class PairingService(Protocol):
    waiting: PendingPairings

    @property
    def connected(self) -> bool: ...
    def answer(self, table_id: str) -> PairReply: ...
    def approve(self, table_id: str) -> None: ...
    def remove(self, table_id: str) -> None: ...


routes = Blueprint("tables", __name__, url_prefix="/tables")
pairing = PerApp[PairingService | None]()  # there is none without a broker
served_at = PerApp[Address]()


def pairing_service() -> PairingService:
    service = pairing()
    if service is None:
        raise ApiError(503, "no_broker", _("Pi tables need Mosquitto on the teacher’s computer."))
    return service


def pending() -> list[dict[str, str]]:
    service = pairing()
    return [
        {"id": r.table_id, "code": r.code, "name": r.pair_request.name, "address": r.device}
        for r in (service.waiting.all() if service else ())
    ]


def panel() -> str:
    service = pairing()
    hosts = listening_on(served_at().host) or [served_at().host]
    return render_template(
        "tables/panel.html",
        has_broker=service is not None,
        connected=service and service.connected,
        requests=pending(),
        class_tables=[
            class_table for class_table in lesson_runner().tables.all() if class_table.kind == "pi"
        ],
        addresses=[Address(host, served_at().port) for host in hosts],
    )


@routes.get("")
@needs("grown_up")
def page() -> str:
    return render_template("tables/page.html", panel=panel())


@routes.get("/state")
@needs("grown_up")
def state() -> Response:
    tables = [
        {"id": class_table.id, "number": class_table.number, "online": class_table.online}
        for class_table in lesson_runner().tables.all()
        if class_table.kind == "pi"
    ]
    return reply({"tables": tables, "html": panel()})


@routes.get("/requests")
@needs("grown_up")
def requests() -> Response:
    return reply({"requests": pending()})


@routes.post("/<table_id>/approve")
@needs("grown_up")
def approve(table_id: str) -> Response:
    pairing_service().approve(table_id)
    return state()


@routes.post("/<table_id>/remove")
@needs("grown_up")
def remove(table_id: str) -> Response:
    pairing_service().remove(table_id)
    return state()


@routes.get("/pairing")
@needs("watch")
def enquire() -> Response:
    return reply(pairing_service().answer(request.args.get("table", "")))


@routes.post("/pairing")
@needs("watch")
def ask_to_pair() -> Response:
    pair_request = read_json(PairRequest)
    table_id = table_id_of(pair_request.password)
    is_new = pairing_service().answer(table_id).standing == "unknown"
    if is_new and not pairing_service().waiting.enter(pair_request, this_device()):
        raise ApiError(429, "too_many", _("Too many tables are waiting for the teacher."))
    return reply(pairing_service().answer(table_id))


def feature(its_pairing: PairingService | None, address: Address) -> Feature:
    return Feature([routes], {pairing: its_pairing, served_at: address})
