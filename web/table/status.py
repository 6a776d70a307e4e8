"""The status page. It is served empty, and its scripts fill it from the event stream."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from companion.games.crossing.rules import RANKS
from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.rules.options import PLAYERS, SPACES, CrossingOptions
from companion.rules.pieces import CARD_COUNTS, SEATS, TREE_COUNTS
from companion.words import names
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

routes.app_context_processor(lambda: {"games": names.GAMES, "kinds": names.KINDS, "seats": SEATS})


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
