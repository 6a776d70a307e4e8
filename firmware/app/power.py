"""Switching the table off from a page."""

from collections.abc import Callable

from flask import Blueprint, Response

from companion.words.language import _
from web.access import needs
from web.api import ApiError, reply


def power_blueprint(shut_down: Callable[[], bool]) -> Blueprint:
    routes = Blueprint("power", __name__)

    @routes.post("/grown-ups/switch-off")
    @needs("grown_up")
    def switch_off() -> Response:
        if not shut_down():
            raise ApiError(503, "device_away", _("The table cannot be switched off just now."))
        return reply({"message": _("The table is switching off. Wait 20 seconds, then unplug it.")})

    return routes
