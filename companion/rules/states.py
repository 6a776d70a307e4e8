"""Where a game stands, with every secret left out."""

from typing import Literal

from msgspec import Struct

from companion.games.crossing.forest import Spot
from companion.model.events import Rank
from companion.rules.pieces import Seat

DuelPhase = Literal["plant", "turn", "give", "over"]
CrossingPhase = Literal["plan", "reveal", "choose", "discard", "over"]


class DuelState(Struct, frozen=True, tag_field="game", tag="duel"):
    phase: DuelPhase
    round: int
    to_move: Seat | None
    baskets: dict[Seat, int]
    tokens: dict[Seat, int]
    winner: Seat | None


class CrossingState(Struct, frozen=True, tag_field="game", tag="crossing"):
    phase: CrossingPhase
    pawn: Spot
    pile: int
    first_player: int
    to_move: int | None
    face_down: tuple[int, ...]
    choices: tuple[str, ...]
    result: Literal["won", "lost"] | None
    score: int | None
    rank: Rank | None


State = DuelState | CrossingState
