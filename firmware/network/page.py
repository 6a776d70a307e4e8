"""The Wi-Fi page. It only asks: the root service checks everything, and does the work."""

import socket
import unicodedata
from pathlib import Path

from flask import Blueprint, Response, render_template, send_from_directory

from companion.words.language import _, spoken
from firmware.network.messages import Ask, Order, Status, ask
from web.access import needs
from web.api import ApiError, read_json, reply


def wifi_blueprint(runtime: Path) -> Blueprint:
    routes = Blueprint("wifi", __name__, template_folder="templates")

    @routes.get("/wifi/static/<name>")
    @needs("watch")
    def file(name: str) -> Response:
        return send_from_directory(Path(__file__).parent / "static", name)

    @routes.get("/wifi")
    @needs("grown_up")
    def page() -> str:
        answer = ask(runtime, Ask())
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
        status = _tell(runtime, Ask())
        return reply({"busy": status.busy, "place": status.place})

    @routes.post("/wifi/order")
    @needs("grown_up")
    def order() -> Response:
        _tell(runtime, read_json(Order))  # type: ignore[arg-type]
        return reply({})

    return routes


def _tell(runtime: Path, request: Ask | Order) -> Status:
    answer = ask(runtime, request)
    if answer is None:
        raise ApiError(503, "no_service", _("Woodlight’s Wi-Fi service is not running here."))
    if answer.refusal:
        raise ApiError(400, "refused", _(answer.refusal))
    return answer.status


def _countries() -> list[tuple[str, str]]:
    """Codes and names, in the reader's alphabet. Babel's tables are large, so they load late."""
    from babel import Locale

    from firmware.network.checks import countries

    names = Locale(spoken.get()).territories
    listed = [(code, names.get(code, code)) for code in countries()]
    return sorted(listed, key=lambda country: unicodedata.normalize("NFD", country[1]))
