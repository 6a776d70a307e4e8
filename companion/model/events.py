"""What happened, as the players saw it.

An event names a piece's kind only once it is face up, and never the piece itself, so
events may go anywhere: to the lights, the pages and the log.
"""

from typing import Literal

from msgspec import Struct

from companion.games.crossing.forest import Side, Spot
from companion.rules.pieces import Seat

Rank = Literal["calm", "prudent", "agile", "expert"]
Signal = Literal["put_back", "other_player", "touch_again", "press_go"]

EventKind = Literal[
    # The Duel. The fields that each kind fills stand beside it.
    "planted",  # seat
    "begun",  # seat, who moves first
    "turned",  # seat, piece, again
    "gave",  # seat, who gave
    "passed",  # seat
    "round_won",  # seat
    "duel_won",  # seat
    # The Crossing.
    "placed",  # player, space
    "revealed",  # piece; space, unless the turn is blind
    "stepped",  # side, origin, target, jumped
    "stayed",  # origin
    "blocked",  # origin; side, if the card points one way
    "discarded",
    "turn_ended",  # player, the new first player
    "home",  # rank
    "nightfall",
    # The table. These reach a cue, but never the log.
    "proposed",
    "picked",  # Choose moved the prompt's selection
    "started",
    "woke",
    "opened",  # the Rail's cards may be turned up
    "matched",  # the Rail and the record agree again, or Go overrode them
    "refused",  # code, signal; space, if it happened on the Rail
    "undone",  # what was taken back follows as `of`, latest first
    "put_away",
    "brought_back",
    "noted",  # a sticker was enrolled or named
    "kind_done",  # the last sticker of a kind was enrolled
    "called",  # the children called their teacher
    "hinted",  # the owl was asked, and answers in the view's `owl`
]


class Event(Struct, frozen=True, omit_defaults=True):
    kind: EventKind
    seat: Seat | None = None
    player: int | None = None
    piece: str | None = None  # a kind, such as "wolf" or "joker"
    space: int | None = None
    side: Side | None = None
    origin: Spot | None = None
    target: Spot | None = None
    rank: Rank | None = None
    again: bool = False  # this very tree was turned before in this round
    jumped: bool = False
    code: str | None = None
    signal: Signal | None = None
    of: "tuple[Event, ...]" = ()
