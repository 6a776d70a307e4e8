"""The pieces that lie on the virtual table just now."""

from functools import partial

from msgspec import Raw, Struct

from companion.base.clock import Clock
from companion.enrolment.job import Job
from companion.games import GAMES
from companion.games.crossing.rules import CARDS
from companion.games.crossing.table_forest import TableForest
from companion.games.duel.rules import TREES, Duel
from companion.model.view import View
from companion.table.tables import Tables
from web.demo.cards import Cards, SeenCards
from web.demo.emulator import Emulator
from web.demo.objection import Objection, Reason
from web.demo.piece_mover import PieceMover
from web.demo.trees import SeenForest, Trees
from web.demo.unrecorded import UnrecordedTurns, turn_key
from web.server.state import state_json

LOOSE = {"tree": TREES[0], "card": CARDS[0]}  # what lies on each box, to propose its game with


class VirtualScene(Struct, frozen=True):
    """All that the page gets: the public view, and the pieces as the player to move sees them."""

    view: Raw
    forest: SeenForest | None
    cards: SeenCards | None
    objection: Reason | None
    enrolling: bool  # a page asks for a piece that has no sticker yet


class VirtualTable:
    """One thread at a time may use it."""

    def __init__(self, tables: Tables, table_id: str, hands: Emulator, clock: Clock) -> None:
        self._tables = tables
        self._table_id = table_id
        self._mover = PieceMover(hands, lambda: tables.view(table_id), clock)
        self._turns = UnrecordedTurns(tables)

    def scene(self, objection: Reason | None = None) -> VirtualScene:
        view, pieces = self._look()
        forest = pieces.seen() if isinstance(pieces, Trees) else None
        cards = pieces.seen() if isinstance(pieces, Cards) else None
        return VirtualScene(
            Raw(state_json(view)), forest, cards, objection, self._asked_for() is not None
        )

    @property
    def trees(self) -> Trees:
        _, pieces = self._reach()
        if not isinstance(pieces, Trees):
            raise Objection("not_now")
        return pieces

    @property
    def cards(self) -> Cards:
        _, pieces = self._reach()
        if not isinstance(pieces, Cards):
            raise Objection("not_now")
        return pieces

    def start(self, game: str) -> None:
        """With the players and the house rules that this game had last."""
        self.tidy()
        with self._tables.table(self._table_id) as table:
            if table.lesson.objection():
                raise Objection("not_now")
            options = (
                GAMES["duel"].usual(table.preferences)
                if game == "duel"
                else TableForest(table.preferences).options
            )
            table.start(options, self._tables.now())
        self.tidy()

    def propose(self, loose: str, stump: str) -> None:
        view, _ = self._reach()
        if view.state and view.state.phase != "over":  # the touch would be a move
            raise Objection("not_now")
        self._mover.touch(LOOSE[loose], stump)

    def enrol(self) -> None:
        """Touches the next piece that a page asks for."""
        self._reach()
        if (piece := self._asked_for()) is None:
            raise Objection("not_now")
        self._mover.touch(piece, "stump")

    def tidy(self) -> None:
        """Makes the Rail match the record."""
        _, pieces = self._look()
        self._mover.arrange(pieces.recorded if isinstance(pieces, Cards) else {})

    def _asked_for(self) -> str | None:
        with self._tables.table(self._table_id) as table:
            if not isinstance(job := table.enrolment.job, Job) or job.progress is None:
                return None
            known = table.stickers.snapshot().uids
            return next((piece for piece in job.progress.pile.pieces if piece not in known), None)

    def _reach(self) -> tuple[View, Trees | Cards | None]:
        view, pieces = self._look()
        if any(fault.problem == "offline" for fault in view.faults):
            raise Objection("switched_off")
        return view, pieces

    def _look(self) -> tuple[View, Trees | Cards | None]:
        with self._tables.table(self._table_id) as table:
            view, game, game_id = table.view, table.session.history, table.session.id
        if game is None or game_id is None:
            return view, None
        # The game's id is the seed: it is random, it outlives a restart, and no view carries it.
        if isinstance(game.position, Duel):
            return view, Trees(self._mover, game_id, game.position)
        key = turn_key(game_id, game)
        turn, save = self._turns.get(key), partial(self._turns.put, key)
        return view, Cards(self._mover, game_id, game.position, turn, save)
