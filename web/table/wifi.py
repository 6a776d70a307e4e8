"""The Wi-Fi page. It only asks: the root service checks everything, and does the work."""

import socket
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from flask import Blueprint, Response, render_template

from companion.base.language import _, spoken
from companion.model.wifi import Ask, Order, Reply, Status
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.feature import Feature, PerApp


@dataclass(frozen=True)
class WifiService:
    ask: Callable[[Ask | Order], Reply | None]  # None if it is not running
    countries: Callable[[], Iterable[str]]


routes = Blueprint("wifi", __name__)
service = PerApp[WifiService]()


@routes.get("/wifi")
@needs("grown_up")
def page() -> str:
    answer = service().ask(Ask())
    if answer is None:
        return render_template("wifi/page.html", status=None)
    return render_template(
        "wifi/page.html",
        status=answer.status,
        host=f"{socket.gethostname().partition('.')[0]}.local",
        countries=_countries(),
        translate=_,
    )


@routes.get("/wifi/progress")
@needs("grown_up")
def progress() -> Response:
    status = _tell(Ask())
    return reply({"busy": status.busy, "place": status.place})


@routes.post("/wifi/order")
@needs("grown_up")
def order() -> Response:
    _tell(read_json(Order))  # type: ignore[arg-type]
    return reply({})


def feature(its_service: WifiService) -> Feature:
    return Feature([routes], {service: its_service})


def _tell(request: Ask | Order) -> Status:
    answer = service().ask(request)
    if answer is None:
        raise ApiError(503, "no_service", _("Woodlight’s Wi-Fi service is not running here."))
    if answer.refusal:
        raise ApiError(400, "refused", _(answer.refusal))
    return answer.status


def _countries() -> list[tuple[str, str]]:
    """Codes and names, in the reader's alphabet. Babel's tables are large, so they load late."""
    from babel import Locale

    names = Locale(spoken.get()).territories
    listed = [(code, names.get(code, code)) for code in service().countries()]
    return sorted(listed, key=lambda country: unicodedata.normalize("NFD", country[1]))
