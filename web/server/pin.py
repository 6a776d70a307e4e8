"""The keypad, and the routes that give, choose and change the PIN."""

import re

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from companion.auth.pin_auth import LONGEST_SECONDS, PlayLock, check_shape
from companion.auth.presence import Presence
from companion.base.language import N_, _
from web.server.access import (
    is_grown_up,
    keypad_address,
    needs,
    pin_auth,
    session_cookie,
    this_device,
)
from web.server.api import ApiError, read_json, reply
from web.server.browser_time import take_browser_time
from web.server.feature import PerApp

WAITING = {
    "press_needed": N_("Now press Go on the table, or hold any sticker to the stump."),
    "contested": N_(
        "Another device is choosing a PIN too. Close the page there, and wait half a minute."
    ),
}


class Pin(Struct, forbid_unknown_fields=True):
    pin: str


routes = Blueprint("pin", __name__, url_prefix="/pin")
# Without it, whoever comes first may choose the first PIN.
presence = PerApp[Presence | None](lambda: None)
landing_page = PerApp[str]()


@routes.get("")
@needs("watch")
def keypad() -> ResponseReturnValue:
    onward = _own_address(request.args.get("next", "")) or landing_page()
    if not pin_auth().has_pin:
        task = "first"
    elif "change" not in request.args:
        task = "unlock"
    elif is_grown_up():
        task = "change"
    else:
        return redirect(keypad_address())
    return render_template("pin.html", task=task, onward=onward, asks_for_go=bool(presence()))


@routes.post("/unlock")
@needs("watch")
def unlock() -> Response:
    return _admitted(pin_auth().unlock(_given_pin(), this_device()))


@routes.post("/first")
@needs("watch")
def choose_first() -> Response:
    pin = _given_pin()
    if (proof := presence()) and not pin_auth().has_pin:
        answer = proof.ask(this_device(), pin)
        if answer != "granted":
            raise ApiError(409, answer, _(WAITING[answer]))
    return _admitted(pin_auth().set_pin(pin, first=True))


@routes.post("/change")
@needs("grown_up")
def change() -> Response:
    return _admitted(pin_auth().set_pin(_given_pin()))


@routes.post("/lock")
@needs("grown_up")
def lock_now() -> Response:
    pin_auth().lock_now()
    response = reply({})
    response.delete_cookie(session_cookie().name)
    return response


@routes.put("/play")
@needs("grown_up")
def lock_play() -> Response:
    lock = read_json(PlayLock)
    pin_auth().lock_play(lock.locked)
    return reply(lock)


def _given_pin() -> str:
    pin = read_json(Pin).pin
    check_shape(pin)
    return pin


def _admitted(token: str | None) -> Response:
    if token is None:
        raise ApiError(409, "has_pin", _("This table has a PIN already."))
    take_browser_time(lambda: True)
    response = reply({})
    # Not `Secure`: a table on a home network has no certificate.
    response.set_cookie(
        session_cookie().name, token, LONGEST_SECONDS, httponly=True, samesite="Strict"
    )
    return response


def _own_address(wish: str) -> str | None:
    """A link to the keypad must not lead on to another site."""
    return wish if re.fullmatch(r"/(?!/)[\w/?&=%+,:.~-]*", wish, re.ASCII) else None
