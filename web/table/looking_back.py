"""A stored game, step by step. The page and the lights get public views, and never a move."""

import msgspec
from flask import Blueprint, Response, abort, render_template, request
from msgspec import Struct

from companion.base.language import _
from companion.games import GAMES
from companion.games.crossing.review import review_crossing
from companion.games.crossing.rules import CARDS_A_TURN, CrossingOptions
from companion.games.duel.teaching import review_duel
from companion.model.pieces import SEATS
from companion.model.view import View
from companion.store.store import StoredGame
from companion.table.replay import Replay
from companion.words import story
from companion.words.captions import characters
from web.server.access import needs
from web.server.api import ApiError, read_json, reply
from web.server.site import site
from web.table.shelf import stored_game
from web.table.status import SCENERY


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
        table.announce()
    if wish.begin and step and not lit:
        raise ApiError(409, "in_play", _("The lights are busy with the game on the table."))
    return reply({"lit": lit and step is not None})


def looking_back_page(stored: StoredGame, report: str | None = None) -> str:
    """With a teacher's `report` to go back to, there is no shelf and there are no lights."""
    replay = Replay(stored, GAMES)
    views = [replay.view(step) for step in range(len(replay))]
    events = [event for view in views if view.cue for event in view.cue.events]
    cast = characters(stored.players)
    turns, memories = [], []
    if isinstance(stored.options, CrossingOptions):
        turns = list(
            zip(_turn_starts(views), review_crossing(stored.options, events), strict=False)
        )
    else:
        memories = [(cast[SEATS.index(seat)], m) for seat, m in review_duel(events).items()]
    film = {
        "game": stored.number,
        "options": stored.options,
        "players": cast,
        "steps": [_step(view) for view in views],
    }
    return render_template(
        "owl/looking_back.html",
        film=msgspec.json.encode(film).decode(),
        last=len(views) - 1,
        cards_a_turn=CARDS_A_TURN,
        turns=turns,
        memories=memories,
        report=report,
        games=GAMES.titles,
        kinds=GAMES.kinds,
        seats=SEATS,
        **SCENERY,
    )


def _turn_starts(views: list[View]) -> list[int]:
    return [0, *(v.version for v in views if v.cue and v.cue.events[-1].kind == "turn_ended")]


def _step(view: View) -> dict[str, object]:
    events = view.cue.events if view.cue else ()
    told = [line for event in events for line in story.happened(event, view, GAMES)]
    return {
        "state": view.state,
        "log": view.log,
        "details": view.details,
        "events": events,
        "told": story.outcome(view, GAMES) or " ".join(told) or _("This is how it began."),
    }
