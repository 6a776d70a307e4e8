"""The Duel's trees on the virtual table."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from companion.games.duel.dealer import Planting, SeenTree
from companion.games.duel.rules import TREES, Duel
from companion.model.pieces import Seat
from web.demo.pieces import Objection, VirtualGame, VirtualPieces
from web.demo.routes import Stump, scene_after, virtual_table
from web.server.access import needs
from web.server.api import read_json


class Touch(Struct, forbid_unknown_fields=True):
    place: Annotated[int, Meta(ge=0, lt=len(TREES))]
    stump: Stump


class SeenForest(Struct, frozen=True):
    side: Seat
    trees: tuple[SeenTree, ...]


class VirtualTrees(VirtualPieces):
    def __init__(self, game: VirtualGame) -> None:
        super().__init__(game)
        self._duel: Duel = game.history.position
        self._planting = Planting.deal(game.seed, self._duel)

    def seen(self) -> SeenForest:
        side = self._duel.state.winner or self._duel.mover
        return SeenForest(side, self._planting.seen_by(side))

    def touch(self, place: int, stump: str) -> None:
        phase = self._duel.phase
        if phase in ("plant", "over"):  # a touch would plant the tree a second time
            raise Objection("press_go_first" if phase == "plant" else "not_now")
        if self._planting.fools_the_referee(place):
            raise Objection("back_given" if phase == "give" else "picture_seen")
        self._mover.touch(self._planting.trees[place], stump)


routes = Blueprint("virtual_trees", __name__, url_prefix="/table")
BLUEPRINTS, PIECES = (routes,), VirtualTrees


@routes.post("/touch")
@needs("play")
def touch() -> Response:
    body = read_json(Touch)
    return scene_after(lambda: virtual_table().pieces(VirtualTrees).touch(body.place, body.stump))
