"""Looking back on one of the table's games, on a page and on the lights."""

from flask import Blueprint, Response, abort, request
from msgspec import Struct

from companion.base.language import _
from companion.games import GAMES
from companion.table.replay import Replay
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.looking_back import looking_back_page
from web.server.site import site
from web.table.shelf import stored_game


class ReplayStep(Struct, forbid_unknown_fields=True):
    game: int
    step: int | None = None  # None puts them out
    begin: bool = False  # otherwise a touch that ended the replay has the last word


routes = Blueprint("looking_back", __name__)


@routes.get("/look-back")
@needs("watch")
def page() -> str:
    return looking_back_page(stored_game(site(), request.args.get("game", 0, type=int)))


@routes.post("/look-back/lights")
@needs("play")
def lights() -> Response:
    wish = read_json(ReplayStep)
    replay = Replay(stored_game(site(), wish.game), GAMES)
    if wish.step is not None and not 0 <= wish.step < len(replay):
        abort(404)
    step = None if wish.step is None else replay.view(wish.step)
    with site().table() as table:
        table.tick(now := site().tables.now())
        if wish.begin and step:
            table.replay.start(wish.game, table.view)
        lit = table.replay.game == wish.game
        if lit and step:
            table.replay.show(step, now)
        elif lit:
            table.replay.stop()
        table.publish()
    if wish.begin and step and not lit:
        raise ApiError(409, "in_play", _("The lights are busy with the game on the table."))
    return reply({"lit": lit and step is not None})
