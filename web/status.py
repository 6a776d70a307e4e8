"""The status page. It is served empty, and its scripts fill it from the event stream."""

from flask import Blueprint, render_template

from companion.rules.crossing import RANKS
from companion.rules.duel import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.rules.options import PLAYERS, SPACES, CrossingOptions
from companion.rules.pieces import CARD_COUNTS, SEATS, TREE_COUNTS
from companion.words import names
from web.access import needs

# What the templates of the two games' pictures need.
SCENERY = {
    "tree_counts": TREE_COUNTS,
    "card_counts": CARD_COUNTS,
    "baskets_to_win": BASKETS_TO_WIN,
    "tokens_to_win": TOKENS_TO_WIN,
    "players": PLAYERS,
}


def status_blueprint() -> Blueprint:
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

    return blueprint
