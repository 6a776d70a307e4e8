"""Both games' rules, in pictures and in our own words."""

from flask import Blueprint, render_template

from companion.games.crossing.rules import RANKS
from companion.games.duel.rules import TREE_COUNTS
from companion.words import names
from web.server.access import needs
from web.server.site import site

routes = Blueprint("rules", __name__)


@routes.get("/rules")
@needs("watch")
def page() -> str:
    return render_template(
        "rules.html",
        boxes=site().view.settings.boxes,
        a_set={kind: count // 2 for kind, count in TREE_COUNTS.items()},
        ranks=[(least, rank, names.RANKS[rank]) for least, rank in reversed(RANKS)],
    )
