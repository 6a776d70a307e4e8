"""The status page. It is served empty, and its scripts fill it from the event stream."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from companion.games import GAMES
from companion.games.crossing.rules import CARD_COUNTS, RANKS, SPACES, CrossingOptions
from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN, TREE_COUNTS
from companion.model.pieces import SEATS
from companion.model.settings import PLAYERS
from web.server.access import needs
from web.server.api import read_json, reply
from web.server.site import site

# What the templates of the two games' pictures need.
SCENERY = {
    "tree_counts": TREE_COUNTS,
    "card_counts": CARD_COUNTS,
    "baskets_to_win": BASKETS_TO_WIN,
    "tokens_to_win": TOKENS_TO_WIN,
    "players": PLAYERS,
}


class ByHand(Struct, forbid_unknown_fields=True):
    on: bool


routes = Blueprint("status", __name__)

routes.app_context_processor(lambda: {"games": GAMES.titles, "kinds": GAMES.kinds, "seats": SEATS})


@routes.get("/")
@needs("watch")
def page() -> str:
    return render_template(
        "status.html",
        ranks=RANKS,
        spaces=SPACES,
        usual=CrossingOptions(forest=()),
        **SCENERY,
    )


@routes.put("/by-hand")
@needs("play")
def play_by_hand() -> Response:
    wish = read_json(ByHand)
    with site().table() as table:
        table.play_by_hand(wish.on)
    return reply(wish)
