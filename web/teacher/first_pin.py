"""Who may choose the teacher's first PIN: not a child who happens to be on the network first."""

import ipaddress
import secrets

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.auth.pin_auth import PinAuth
from companion.base.language import _
from web.server.access import this_device
from web.server.api import ApiError
from web.server.feature import Feature, PerApp

COOKIE = "teacher"
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread as another


class FirstPinCheck:
    """Opens to this computer itself, and to a device that has followed the printed address."""

    def __init__(self, auth: PinAuth) -> None:
        self._auth = auth
        self.key = "".join(secrets.choice(_LETTERS) for _letter in range(8))
        self._invited: str | None = None

    def is_open(self) -> bool:
        device = this_device()
        if self._auth.has_pin:
            self._invited = None
            return True
        if secrets.compare_digest(request.args.get("key", "").encode(), self.key.encode()):
            self._invited = device
        return device == self._invited or ipaddress.ip_address(device).is_loopback


routes = Blueprint("first_pin", __name__)
check = PerApp[FirstPinCheck]()


@routes.before_app_request
def refuse_strangers() -> ResponseReturnValue | None:
    if request.endpoint not in ("pin.keypad", "pin.choose_first") or check().is_open():
        return None
    message = _(
        "There is no PIN yet. To choose one, open this page on the computer that runs the"
        " classroom, or start the classroom again and open the address that it shows."
    )
    if request.endpoint == "pin.keypad":
        return render_template("teacher/no_pin.html", message=message), 403
    raise ApiError(403, "key_needed", message)


def feature(its_check: FirstPinCheck) -> Feature:
    return Feature([routes], {check: its_check})
