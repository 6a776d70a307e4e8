"""One table's HTTP API. It can be mounted at `/`, or at a prefix with a `<table_id>`."""

import random
from typing import Any

from flask import Blueprint, Response, abort, g, request
from msgspec import Struct

from companion.boards import built_in_board
from companion.errors import BadInput
from companion.rules.record import parse_record
from companion.table.inputs import BUTTONS, Pressed
from companion.table.owner import Owner
from companion.words.language import _
from companion.words.refusals import REFUSALS
from web.access import needs
from web.api import ApiError, read_json, reply
from web.state import state_json


class Move(Struct):
    move: str
    version: int | None = None


class Press(Struct, forbid_unknown_fields=True):
    held: bool = False


class NewSettings(Struct, forbid_unknown_fields=True):
    marked_sets: bool


def table_blueprint(owner: Owner, default_table: str) -> Blueprint:  # noqa: C901
    routes = Blueprint("table", __name__)

    @routes.url_value_preprocessor
    def find_table(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.table_id = (values or {}).pop("table_id", default_table)
        if g.table_id not in owner:
            abort(404)

    @routes.get("/healthz")
    @needs("watch")
    def health() -> Response:
        if any(fault.problem == "offline" for fault in owner.view(g.table_id).faults):
            raise ApiError(503, "device_offline", "The readers and lights are not running yet.")
        return reply({"ok": True})

    @routes.get("/api/state")
    @needs("watch")
    def state() -> Response:
        return Response(state_json(owner.view(g.table_id)), mimetype="application/json")

    @routes.post("/api/game")
    @needs("play")
    def start_game() -> Response:
        data = read_json(object)
        with owner.table(g.table_id) as table:
            record = parse_record(data, table.usual_crossing)
            if record.moves:
                raise BadInput("moves: a new game starts with none")
            table.start(record.options, owner.now())
            return Response(state_json(table.view), 201, mimetype="application/json")

    @routes.post("/api/moves")
    @needs("play")
    def play_move() -> Response:
        body = read_json(Move)
        with owner.table(g.table_id) as table:
            verdict = table.play(body.move, owner.now(), body.version)
        if verdict == "ok":
            return reply({"verdict": verdict})
        return reply({"verdict": verdict, "message": _(REFUSALS[verdict])}, 409)

    @routes.post("/api/buttons/<name>")
    @needs("play")
    def press_button(name: str) -> Response:
        held = read_json(Press).held
        if name not in BUTTONS:
            raise ApiError(404, "no_such_button", f"The buttons are {', '.join(BUTTONS)}.")
        if held and name == "undo":
            raise BadInput("held: only Go and Choose can be held from a page")
        owner.handle(g.table_id, Pressed(name, held))
        return state()

    @routes.put("/api/settings")
    @needs("play")
    def change_settings() -> Response:
        settings = read_json(NewSettings)
        with owner.table(g.table_id) as table:
            table.configure(marked_sets=settings.marked_sets)
        return reply(settings)

    @routes.get("/api/forest")
    @needs("watch")
    def forest() -> Response:
        if "shuffle" in request.args:
            board = built_in_board()
            layout = random.choice(list(board.layouts()))
            return reply({"forest": board.forest(layout), "edges": board.edges})
        with owner.table(g.table_id) as table:
            usual = table.usual_crossing()
        return reply({"forest": usual.forest, "edges": usual.edges})

    return routes
