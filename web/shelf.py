"""The shelf of past games, with their winners and squirrel ranks."""

from dataclasses import dataclass

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from companion.rules.game import Game
from companion.rules.options import CrossingOptions
from companion.rules.record import record_of
from companion.rules.states import DuelState, State
from companion.store.games import sound_beginning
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
    def of(cls, stored: StoredGame, game: Game) -> "Keepsake":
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


def _replayed(home: Home, limit: int, before: int) -> list[tuple[StoredGame, Game]]:
    """Replays without holding the store. A game that turns out damaged is rescued first."""
    found = []
    for stored in _games(home, limit, before):
        game, sound = sound_beginning(stored.options, (move for move, _ in stored.moves))
        if sound < len(stored.moves):
            with home.store() as store:
                store.rescue(home.table_id, stored)
            return _replayed(home, limit, before)
        found.append((stored, game))
    return found


def _numbered(home: Home, number: int) -> tuple[StoredGame, Game]:
    found = _replayed(home, 1, number + 1)
    if not found or found[0][0].number != number:
        abort(404)
    return found[0]


def stored_game(home: Home, number: int) -> StoredGame:
    """That game of this table, with all its secrets, or else a 404."""
    return _numbered(home, number)[0]


def shelf_blueprint(home: Home) -> Blueprint:
    routes = Blueprint("shelf", __name__)

    @routes.get("/shelf")
    @needs("watch")
    def page() -> str:
        shown = _replayed(home, GAMES_A_PAGE, request.args.get("before", LAST_NUMBER, type=int))
        oldest = shown[-1][0].number if shown else 0
        return render_template(
            "shelf.html",
            keepsakes=[Keepsake.of(stored, game) for stored, game in shown if stored.moves],
            older=oldest if _games(home, 1, oldest) else None,
            ranks=names.RANKS,
        )

    @routes.get("/shelf/<int:number>.json")
    @needs("grown_up")
    def record(number: int) -> Response:
        stored, game = _numbered(home, number)
        if not game.over:
            abort(404)
        response = reply(record_of(stored.options, [move for move, _ in stored.moves]))
        response.data = msgspec.json.format(response.data)
        response.headers["Content-Disposition"] = f"attachment; filename=woodlight-{number}.json"
        return response

    return routes
