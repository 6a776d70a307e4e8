"""One table's HTTP API. It can be mounted at `/`, or at a prefix with a `<table_id>`."""

from typing import Annotated, Any, Literal

from flask import Blueprint, Response, abort, g
from msgspec import UNSET, Meta, Struct, UnsetType, to_builtins

from companion.errors import BadInput
from companion.rules.pieces import CARDS
from companion.rules.record import parse_record
from companion.rules.states import CrossingState
from companion.table.inputs import BUTTONS, Pressed
from companion.table.owner import Owner
from companion.words.language import LANGUAGES, _
from companion.words.refusals import REFUSALS
from web.access import is_grown_up, needs, pin_needed
from web.api import ApiError, read_json, reply
from web.state import state_json

Boxes = Annotated[tuple[Literal["duel", "crossing"], ...], Meta(min_length=1)]


class Move(Struct):
    move: str
    version: int | None = None


class Press(Struct, forbid_unknown_fields=True):
    held: bool = False


class NewSettings(Struct, forbid_unknown_fields=True):
    """Whatever is left out stays as it is."""

    marked_sets: bool | UnsetType = UNSET
    boxes: Boxes | UnsetType = UNSET
    language: str | UnsetType = UNSET
    speaker: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.language is not UNSET and self.language not in LANGUAGES:
            raise ValueError(f"language: expected one of {', '.join(LANGUAGES)}")
        if self.boxes is not UNSET:
            self.boxes = tuple(dict.fromkeys(self.boxes))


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
            if objection := table.objection():
                return _refused(objection)
            table.start(record.options, owner.now())
            return Response(state_json(table.view), 201, mimetype="application/json")

    @routes.post("/api/moves")
    @needs("play")
    def play_move() -> Response:
        body = read_json(Move)
        # Even the refusal of such a move would tell where that card lies.
        could_peek = any(word in CARDS for word in body.move.split()) and not is_grown_up()
        with owner.table(g.table_id) as table:
            now = owner.now()
            table.tick(now)  # a card may have come to rest just now
            state = table.view.state
            if could_peek and isinstance(state, CrossingState) and state.face_down:
                raise pin_needed()
            verdict = table.play(body.move, now, body.version)
        return reply({"verdict": verdict}) if verdict == "ok" else _refused(verdict)

    @routes.post("/api/buttons/<name>")
    @needs("play")
    def press_button(name: str) -> Response:
        held = read_json(Press).held
        if name not in BUTTONS:
            raise ApiError(404, "no_such_button", f"The buttons are {', '.join(BUTTONS)}.")
        if held and name == "undo":
            raise BadInput("held: only Go and Choose can be held from a page")
        with owner.table(g.table_id) as table:
            table.handle(Pressed(name, held), owner.now())
        return state()

    @routes.put("/api/settings")
    @needs("grown_up")
    def change_settings() -> Response:
        settings = read_json(NewSettings)
        with owner.table(g.table_id) as table:
            table.configure(**to_builtins(settings))
        return reply(settings)

    @routes.get("/api/forest")
    @needs("watch")
    def forest() -> Response:
        """With the house rules of both games, for the dialog that starts one."""
        with owner.table(g.table_id) as table:
            usual = to_builtins(table.usual_duel()) | to_builtins(table.usual_crossing())
            return reply(usual | {"known": table.knows_forest})

    return routes


def _refused(verdict: str) -> Response:
    return reply({"verdict": verdict, "message": _(REFUSALS[verdict])}, 409)
