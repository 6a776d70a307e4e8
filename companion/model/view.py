"""The public view: all that the lights, the sounds and the pages ever get.

It holds no piece's name, no UID, no game id and no time of day, so two games that differ
only in their secrets have equal views.
"""

from typing import Literal

from msgspec import Struct

from companion.games.crossing.forest import Spot
from companion.games.crossing.hints import Advice
from companion.model.events import Event
from companion.model.inputs import Fault
from companion.model.light_settings import Runs
from companion.model.settings import Settings
from companion.rules.options import Options
from companion.rules.states import State

PromptKind = Literal[
    "idle",  # no game runs, though a finished one may still show: touch a tree or a card
    "propose_duel",  # who starts? options: the seats
    "propose_crossing",  # how many play? options: "1" to "6"
    "wake",  # a game waits for Go
    "next_round",  # plant again, then Go. options: "unseen", or "touch" to touch each tree
    "plant",
    "turn",
    "who_turned",  # after a refused turn. options: the seats
    "give",
    "insist",  # after a refused give: touch another tree, or Go
    "lay_blind",  # no Rail: lay five cards, and touch the first as it is turned up
    "lay",  # lay a card on the Rail
    "which_space",  # a card was touched for a space with no reader. options: those spaces
    "open",  # five cards lie on the Rail: Go opens the revealing
    "reveal",
    "choose",  # options: sides, and perhaps "stay". After a bump, a side overrules it
    "discard",
    "match_rail",  # the Rail and the record differ: mend it, or Go
    "show_pieces",  # a page is enrolling or checking stickers, so touches play nothing
    "paused",  # the teacher wants everyone's eyes
    "well_played",  # the lesson's time is up, or its one round is over
]

Mark = Literal[
    "off",  # the game has no use for this space
    "free",
    "held",  # a face-down card lies here, as recorded
    "next",  # the card to turn up now
    "clear",  # a used card lies here
    "missing",  # put this space's card back
    "stray",  # what lies here does not belong
    "crowded",
    "dead",  # the reader is out of order
]


class Prompt(Struct, frozen=True):
    """What the table waits for. Choose steps through `options`, and Go takes `selected`."""

    kind: PromptKind
    options: tuple[str, ...] = ()
    selected: str | None = None


class Cue(Struct, frozen=True):
    """The table's answer to the latest touch, press or move."""

    number: int  # the version that first carried it: a new number is a new cue
    events: tuple[Event, ...]


class Owl(Struct, frozen=True):
    question: int | None = None  # Crossing: the version at which it was asked, while it thinks
    advice: Advice | None = None  # Crossing: until the next move
    watching: bool = False  # Duel: it notes trees that were already tried


class View(Struct, frozen=True, tag="view"):
    version: int
    prompt: Prompt
    state: State | None = None
    options: Options | None = None
    awake: bool = True  # False while touches play nothing until Go
    cue: Cue | None = None
    log: tuple[Event, ...] = ()  # the latest events of moves that stand, oldest first
    planted: int = 0  # Duel: trees touched while planting this round
    trail: tuple[Spot, ...] = ()  # Crossing: from the start to where Pirouette stands
    face_up: tuple[Event, ...] = ()  # Crossing: this turn's `revealed` events
    seen: dict[str, int] = {}  # Crossing: the cards turned up in the whole game, by kind
    owl: Owl = Owl()
    replay: "View | None" = None  # a step of a stored game, which the lights show instead
    rail: tuple[Mark, ...] = ()  # one a slot; empty without a Rail
    in_lesson: bool = False
    by_hand: bool = False  # moves are tapped on a page
    has_stickers: bool = True  # on any piece of the running game, or else of any game
    wants_help: bool = False
    stumps: int = 1
    faults: tuple[Fault, ...] = ()
    settings: Settings = Settings()
    chain: Runs = ()  # the lights, as the wiring file has them
    spotlight: int | None = None  # while the lights are set up: the one lit LED, along the chain
