"""The status page. It is served empty, and its scripts fill it from the event stream."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from companion.rules.crossing import RANKS
from companion.rules.duel import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.rules.options import PLAYERS, SPACES, CrossingOptions
from companion.rules.pieces import CARD_COUNTS, SEATS, TREE_COUNTS
from companion.words import names
from web.access import needs
from web.api import read_json, reply
from web.home import Home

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


def status_blueprint(home: Home) -> Blueprint:
    blueprint = Blueprint("status", __name__)
    blueprint.app_context_processor(
        lambda: {"games": names.GAMES, "kinds": names.KINDS, "seats": SEATS}
    )

    @blueprint.get("/")
    @needs("watch")
    def page() -> str:
        return render_template(
            "status.html",
            ranks=RANKS,
            spaces=SPACES,
            usual=CrossingOptions(forest=()),
            **SCENERY,
        )

    @blueprint.put("/by-hand")
    @needs("play")
    def play_by_hand() -> Response:
        wish = read_json(ByHand)
        with home.table() as table:
            table.play_by_hand(wish.on)
        return reply(wish)

    return blueprint
