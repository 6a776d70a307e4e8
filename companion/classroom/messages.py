"""All that passes between the teacher's service and a table, in one process or over MQTT.

Orders say how things should be, not what to do, so hearing them twice or late does no harm.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from companion.games.crossing.review import Memory
from companion.model.settings import Player
from companion.model.view import PromptKind
from companion.rules.pieces import SEATS, Seat
from companion.rules.states import DuelState, State

Id = Annotated[str, Meta(pattern=r"^[0-9a-f-]{36}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**53)]


class Assignment(Struct, frozen=True):
    id: Id  # becomes the game's id, so the game is started once however often it is ordered
    record: dict[str, Any]  # without moves; with no forest, the table's own is used
    players: Annotated[tuple[Player, ...], Meta(max_length=6)]  # display names only
    one_round: bool = False
    closed: bool = False  # time is up: the game counts as it stands
    places: Annotated[int, Meta(ge=0, le=1000)] = 0  # in the group; a latecomer takes the next


class Orders(Struct, frozen=True):
    assignment: Assignment | None = None
    paused: bool = False


class Report(Struct, frozen=True):
    """How a table is getting on. It comes from the public view, and names nobody."""

    version: Count
    prompt: PromptKind
    assignment: Id | None = None  # None while the table plays something else, or nothing
    state: State | None = None
    progress: Annotated[float, Meta(ge=0, le=1)] = 0.0
    refusals: Count = 0  # in a row
    wants_help: bool = False
    faulty: bool = False


class Share(Struct, frozen=True):
    """What a side has done in a game, or a latecomer since joining it."""

    rounds: Count = 0  # won in a Duel
    memory: Memory | None = None  # a Duel's
    turns: Count = 0  # a Crossing's
    best_turns: Count = 0


class Result(Struct, frozen=True):
    """A game as it ended or stands. One with a higher revision takes its place."""

    assignment: Id
    revision: Count
    state: State
    finished: bool
    winner: Seat | None = None
    memory: dict[Seat, Memory] = {}  # a Duel's
    turns: Count = 0  # a Crossing's whole turns
    best_turns: Count = 0  # those in which the order mattered, and the best one was found
    shares: tuple[Share | None, ...] = ()  # by place; None for a child who was there throughout

    def share_of(self, side: int) -> Share:
        if isinstance(self.state, DuelState):
            return Share(self.state.tokens.get(SEATS[side], 0), self.memory.get(SEATS[side]))
        return Share(turns=self.turns, best_turns=self.best_turns)

    def late_share(self, place: int) -> Share | None:
        """None for a child who was there throughout, or if the table does not tell."""
        if place < len(self.shares):
            return self.shares[place]
        memory = Memory(0, 0) if isinstance(self.state, DuelState) else None
        return Share(memory=memory) if self.shares else None  # they came after the last move
