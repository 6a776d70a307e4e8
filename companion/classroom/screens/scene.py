"""What passes between a screen table and its tablet. It names no piece."""

from typing import Annotated

from msgspec import Meta, Struct

from companion.model.events import Event
from companion.model.history import GameDetails, GameOptions, GameState
from companion.model.view import Owl

Word = Annotated[str, Meta(pattern=r"^[a-z_]{1,20}\Z")]


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    action: Word  # "undo", "again", or one that the game's dealer knows
    at: int | Word | None = None  # a place, or a choice


class ScreenScene(Struct, frozen=True):
    version: int
    beat: int  # changes with each move, and with nothing else
    # One of the dealer's, or "waiting" (for a lesson or a group), "paused", "ended",
    # or "well_played" if time ran out before the game did.
    step: str
    wants_help: bool = False
    in_lesson: bool = False
    state: GameState | None = None
    options: GameOptions | None = None
    details: GameDetails | None = None
    board: object = None
    covered: bool = False  # the mover has a hand, which others must not see
    mover: int | None = None  # among the players, from 0
    winner: int | None = None  # of the game, or of the round before a new one
    events: tuple[Event, ...] = ()  # of the latest move
    log: tuple[Event, ...] = ()
    owl: Owl | None = None  # None while it cannot be asked
    can_undo: bool = False
    can_play_again: bool = False
