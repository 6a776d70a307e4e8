"""Switching the table off from a page."""

from collections.abc import Callable

from flask import Blueprint, Response

from companion.base.language import _
from web.server.access import needs
from web.server.api import ApiError, reply
from web.server.feature import Feature, PerApp

routes = Blueprint("power", __name__)
shut_down = PerApp[Callable[[], bool]]()  # tells whether Device has heard


@routes.post("/grown-ups/switch-off")
@needs("grown_up")
def switch_off() -> Response:
    if not shut_down()():
        raise ApiError(503, "device_away", _("The table cannot be switched off just now."))
    return reply({"message": _("The table is switching off. Wait 20 seconds, then unplug it.")})


def feature(switch: Callable[[], bool]) -> Feature:
    return Feature([routes], {shut_down: switch})
