"""The shelf of past games, with their winners and squirrel ranks."""

from dataclasses import dataclass

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from companion.rules.game import referee
from companion.rules.options import CrossingOptions
from companion.rules.record import record_of
from companion.rules.states import DuelState, State
from companion.store.store import StoredGame
from companion.words import names
from web.access import needs
from web.api import reply
from web.home import Home

GAMES_A_PAGE = 18
LAST_NUMBER = 2**62


@dataclass(frozen=True)
class Keepsake:
    """All that the shelf shows of a game. Its moves stay secret."""

    number: int
    state: State
    players: list[tuple[str, str]]  # name and drawing; a Duel's winner comes first

    @classmethod
    def of(cls, stored: StoredGame) -> "Keepsake":
        _, game = referee(stored.options, (move for move, _ in stored.moves))
        state = game.position.state
        seats = [1, 0] if isinstance(state, DuelState) and state.winner == "b" else [0, 1]
        if isinstance(stored.options, CrossingOptions):
            seats = list(range(stored.options.players))
        cast = stored.players
        players = [(names.player_name(cast, n), names.player_drawing(cast, n)) for n in seats]
        return cls(stored.number, state, players)


def _games(home: Home, limit: int, before: int) -> list[StoredGame]:
    with home.store() as store:
        return store.games(home.table_id, limit, max(0, min(before, LAST_NUMBER)))


def stored_game(home: Home, number: int) -> StoredGame:
    """That game of this table, with all its secrets, or else a 404."""
    found = _games(home, 1, number + 1)
    if not found or found[0].number != number:
        abort(404)
    return found[0]


def shelf_blueprint(home: Home) -> Blueprint:
    routes = Blueprint("shelf", __name__)

    @routes.get("/shelf")
    @needs("watch")
    def page() -> str:
        found = _games(home, GAMES_A_PAGE + 1, request.args.get("before", LAST_NUMBER, type=int))
        shown = found[:GAMES_A_PAGE]
        return render_template(
            "shelf.html",
            keepsakes=[Keepsake.of(game) for game in shown if game.moves],
            older=shown[-1].number if len(found) > GAMES_A_PAGE else None,
            ranks=names.RANKS,
        )

    @routes.get("/shelf/<int:number>.json")
    @needs("grown_up")
    def record(number: int) -> Response:
        game = stored_game(home, number)
        if Keepsake.of(game).state.phase != "over":
            abort(404)
        response = reply(record_of(game.options, [move for move, _ in game.moves]))
        response.data = msgspec.json.format(response.data)
        response.headers["Content-Disposition"] = f"attachment; filename=woodlight-{number}.json"
        return response

    return routes
