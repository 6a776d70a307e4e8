"""The moves are `hide PIECE` and `guess PIECE`. The events are `hid` and `guessed`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from companion.base.errors import require
from companion.model.events import Event
from companion.model.history import GameOptions, GameState, Summary
from companion.model.pieces import SEATS, Seat, kind_of, numbered, other
from companion.model.record import chosen

COUNTS = {"acorn": 2, "mushroom": 2}


class HidingOptions(GameOptions, frozen=True, tag="hiding"):
    starter: Seat = "a"

    @classmethod
    def read(cls, record: Mapping[str, Any], usual: Callable[[], Self]) -> Self:
        return cls(**chosen(record, starter=SEATS))

    def new_position(self) -> "Hiding":
        return Hiding(self, mover=self.starter)


class HidingState(GameState, frozen=True, tag="hiding"):
    to_move: Seat | None
    winner: Seat | None

    @property
    def summary(self) -> Summary:
        return Summary(*(seat and SEATS.index(seat) for seat in (self.to_move, self.winner)))


@dataclass(frozen=True)
class Hiding:
    options: HidingOptions
    mover: Seat
    hidden: str | None = None
    winner: Seat | None = None

    @property
    def phase(self) -> str:
        return "over" if self.winner else "guess" if self.hidden else "hide"

    @property
    def state(self) -> HidingState:
        return HidingState(self.phase, None if self.winner else self.mover, self.winner)

    def play(self, words: list[str]) -> tuple[Self, tuple[Event, ...]]:
        require(len(words) == 2 and words[0] in ("hide", "guess"), "unknown_move")
        verb, piece = words
        require(piece in numbered(COUNTS), "unknown_piece")
        require(verb == self.phase, "wrong_phase")
        if self.hidden is None:
            return replace(self, hidden=piece, mover=other(self.mover)), (Event("hid", self.mover),)
        winner = self.mover if kind_of(piece) == kind_of(self.hidden) else other(self.mover)
        return replace(self, winner=winner), (Event("guessed", self.mover, piece=kind_of(piece)),)
