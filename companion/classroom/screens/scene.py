"""What passes between a screen table and its tablet. It names no piece."""

from typing import Literal

from msgspec import Struct

from companion.games.crossing.forest import Side, Spot
from companion.model.events import Event
from companion.model.view import Owl
from companion.rules.options import Options
from companion.rules.pieces import Seat
from companion.rules.states import State

Step = Literal[
    "waiting",  # for a lesson, or for a group
    "paused",
    "well_played",  # time ran out before the game did
    "ended",
    "new_round",  # deal, or plant the first tree
    "plant",
    "turn",
    "give",
    "lay",
    "reveal",
    "choose",
    "discard",
]
COVERED: tuple[Step, ...] = ("new_round", "plant", "turn", "give", "lay")  # these have a `Hand`


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    """`action` is the scene's step, unless it is one of the first three."""

    version: int
    action: Literal[
        "undo", "again", "deal", "plant", "turn", "give", "lay", "reveal", "choose", "discard"
    ]
    at: int | Side | Literal["stay"] | None = None  # a tree's place, a card's space, or a way


class Hand(Struct, frozen=True):
    choices: tuple[int, ...]  # the places or spaces that may be tapped
    pictures: dict[int, str] = {}  # the kinds that face the mover, by place
    holding: str | None = None  # the kind of the tree to plant, or of the card to lay


class Glade(Struct, frozen=True):
    """The Duel's forest, with every picture left out. Both seats see it the same way up."""

    spots: tuple[tuple[float, float], ...]  # by place
    standing: tuple[int, ...]
    held: dict[Seat, tuple[int, ...]]  # where each seat's baskets stood
    latest: int | None  # the place of the latest move


class ScreenScene(Struct, frozen=True):
    version: int
    beat: int  # changes with each move, and with nothing else
    step: Step
    wants_help: bool = False
    in_lesson: bool = False
    state: State | None = None
    options: Options | None = None
    mover: int | None = None  # among the players, from 0
    winner: int | None = None  # of the Duel, or of the round before a new one
    events: tuple[Event, ...] = ()  # of the latest move
    log: tuple[Event, ...] = ()
    glade: Glade | None = None
    trail: tuple[Spot, ...] = ()
    face_up: tuple[Event, ...] = ()
    owl: Owl | None = None  # None while it cannot be asked
    can_undo: bool = False
    can_play_again: bool = False
