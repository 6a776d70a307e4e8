"""The virtual table's page, and the routes that only its scripts use."""

import threading
from collections.abc import Callable
from typing import Annotated, Any, Literal

from flask import Blueprint, Response, render_template
from msgspec import Meta, Struct

from companion.base.errors import DeviceAway
from companion.base.language import N_
from companion.games.crossing.rules import CARDS, SPACES
from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN, TREES
from companion.show.lid import PLACES
from web.demo.objection import Objection
from web.demo.virtual_table import VirtualTable
from web.server.access import needs
from web.server.api import read_json, reply
from web.server.feature import Feature, PerApp

Stump = Literal["stump", "stump-b"]

HOLD_MS = {"undo": 5000, "choose": 1200, "go": 1200}  # what the buttons' driver takes for a hold


class StartGame(Struct, forbid_unknown_fields=True):
    game: Literal["duel", "crossing"]


class Proposal(Struct, forbid_unknown_fields=True):
    loose: Literal["tree", "card"]
    stump: Stump


class Touch(Struct, forbid_unknown_fields=True):
    place: Annotated[int, Meta(ge=0, lt=len(TREES))]
    stump: Stump


class Space(Struct, forbid_unknown_fields=True):
    space: Annotated[int, Meta(ge=1, le=SPACES[-1])]


routes = Blueprint("tabletop", __name__, url_prefix="/table")
tabletop = PerApp[VirtualTable]()
lights = PerApp[object]()  # the wiring of the emulated LEDs
one_at_a_time = PerApp(lambda: threading.Lock())


def scene_after(action: Callable[[], None]) -> Response:
    with one_at_a_time():
        try:
            action()
        except Objection as objection:
            return reply(tabletop().scene(objection.reason))
        except DeviceAway:
            return reply(tabletop().scene("switched_off"))
        return reply(tabletop().scene())


@routes.get("")
@needs("watch")
def page() -> str:
    return render_template(
        "virtual_table/page.html",
        lid=PLACES,
        lights=lights(),
        hold_ms=HOLD_MS,
        tree_count=len(TREES),
        card_count=len(CARDS),
        most_spaces=SPACES[-1],
        baskets_to_win=BASKETS_TO_WIN,
        tokens_to_win=TOKENS_TO_WIN,
    )


@routes.get("/scene")
@needs("play")  # it shows what only the player to move may see
def scene() -> Response:
    return scene_after(lambda: None)


@routes.post("/start")
@needs("play")
def start() -> Response:
    game = read_json(StartGame).game
    return scene_after(lambda: tabletop().start(game))


@routes.post("/propose")
@needs("play")
def propose() -> Response:
    body = read_json(Proposal)
    return scene_after(lambda: tabletop().propose(body.loose, body.stump))


@routes.post("/touch")
@needs("play")
def touch() -> Response:
    body = read_json(Touch)
    return scene_after(lambda: tabletop().trees.touch(body.place, body.stump))


@routes.post("/draw")
@needs("play")
def draw() -> Response:
    return scene_after(lambda: tabletop().cards.draw())


@routes.post("/lay")
@needs("play")
def lay() -> Response:
    space = read_json(Space).space
    return scene_after(lambda: tabletop().cards.lay(space))


@routes.post("/lift")
@needs("play")
def lift() -> Response:
    space = read_json(Space).space
    return scene_after(lambda: tabletop().cards.lift(space))


@routes.post("/enrol")
@needs("play")
def enrol() -> Response:
    return scene_after(tabletop().enrol)


@routes.post("/tidy")
@needs("play")
def tidy() -> Response:
    return scene_after(tabletop().tidy)


def feature(its_tabletop: VirtualTable, its_lights: object) -> Feature:
    values: dict[PerApp[Any], object] = {tabletop: its_tabletop, lights: its_lights}
    return Feature([routes], values, link=(N_("Virtual table"), "table"))
