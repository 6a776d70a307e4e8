"""The rules of the Crossing.

Its events: `placed` (player, space), `revealed` (piece; space, unless the turn is blind), `stepped`
(side, origin, target, jumped), `stayed` (origin), `blocked` (origin; side, if the card points one
way), `discarded`, `turn_ended` (the new first player), `home` (rank) and `nightfall`.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from msgspec import Struct, structs

from companion.base.errors import BadInput, Refused, require
from companion.games.crossing.forest import STEPS, Forest, beside, parse_forest
from companion.model.events import Event, Rank, Side, Spot
from companion.model.history import GameDetails, GameOptions, GameState, History, Summary
from companion.model.pieces import kind_of, numbered
from companion.model.record import check_choice, check_keys, chosen, strings
from companion.model.settings import PLAYERS
from companion.model.view import View

SPACES = range(5, 10)


class Edges(Struct, frozen=True):
    """The side of the forest that each card points to."""

    lake: Side = "north"
    poppy: Side = "west"
    meadow: Side = "east"

    def by_kind(self) -> dict[str, Side]:
        return {"lake": self.lake, "poppy": self.poppy, "meadow": self.meadow}

    @classmethod
    def read(cls, data: object) -> Self:
        kinds = cls().by_kind()
        if not isinstance(data, dict):
            raise BadInput(f"edges: expected an object, such as {json.dumps(kinds)}")
        check_keys("edges: ", data, kinds)
        for kind in kinds:
            check_choice(f"edges.{kind}", data.get(kind), STEPS)
        if len(set(data.values())) < len(kinds):
            raise BadInput("edges: lake, poppy and meadow need three different sides")
        return cls(**data)


class CrossingOptions(GameOptions, frozen=True, tag="crossing"):
    forest: tuple[str, ...]
    edges: Edges = Edges()
    players: int = 2
    spaces: int = 7
    joker: Literal["must", "may"] = "must"

    @classmethod
    def read(cls, record: Mapping[str, Any], usual: Callable[[], Self]) -> Self:
        """A record that names no forest gets the usual one."""
        rules = chosen(record, players=PLAYERS, spaces=SPACES, joker=("must", "may"))
        if "forest" in record:
            forest, edges = strings("forest", record["forest"]), Edges()
            parse_forest(forest)
        else:
            forest, edges = usual().forest, usual().edges
        return cls(forest, Edges.read(record["edges"]) if "edges" in record else edges, **rules)

    @property
    def seats(self) -> int:
        return self.players

    def with_seats(self, seats: int) -> Self:
        return structs.replace(self, players=seats)

    def new_position(self) -> "Crossing":
        forest = parse_forest(self.forest)
        return Crossing(self, forest, trail=(forest.start,))


CrossingPhase = Literal["plan", "reveal", "choose", "discard", "over"]


class CrossingState(GameState, frozen=True, tag="crossing"):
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

    @property
    def summary(self) -> Summary:
        return Summary(
            mover=self.to_move and self.to_move - 1,
            score=self.score,
            rank=self.rank,
            lost=self.result == "lost",
            hides_moves=bool(self.face_down),
        )


class CrossingDetails(GameDetails, frozen=True, tag="crossing"):
    trail: tuple[Spot, ...]  # from the start to where Pirouette stands
    face_up: tuple[Event, ...]  # this turn's `revealed` events
    seen: dict[str, int]  # the cards turned up in the whole game, by kind

    @classmethod
    def of(cls, history: "History[Crossing]") -> Self:
        events = (event for step in history.backwards() for event in step.events)
        seen = Counter(event.piece for event in events if event.kind == "revealed" and event.piece)
        return cls(history.position.trail, history.position.face_up, dict(seen))


CrossingView = View[CrossingState, CrossingOptions, CrossingDetails]


CARD_COUNTS = {"lake": 13, "poppy": 10, "meadow": 10, "joker": 4, "jump": 3}
CARDS = numbered(CARD_COUNTS)


CARDS_A_TURN = 5
RANKS: tuple[tuple[int, Rank], ...] = ((16, "expert"), (11, "agile"), (6, "prudent"), (0, "calm"))

Played = tuple["Crossing", tuple[Event, ...]]


def rank_for(score: int) -> Rank:
    return next(rank for least, rank in RANKS if score >= least)


def steps_for(kind: str, spot: Spot, forest: Forest, edges: Edges) -> list[Side]:
    """Where a card of this kind could take her from this tree."""
    if kind == "jump":
        return [s for s in STEPS if forest.has_tree(spot, s) and not forest.has_branch(spot, s)]
    sides = edges.by_kind().values() if kind == "joker" else [edges.by_kind()[kind]]
    return [side for side in sides if forest.has_branch(spot, side)]


@dataclass(frozen=True)
class Crossing:
    options: CrossingOptions
    forest: Forest
    trail: tuple[Spot, ...]
    phase: CrossingPhase = "plan"
    pile: int = len(CARDS)
    first_player: int = 1
    used: frozenset[str] = frozenset()
    face_down: Mapping[int, str] = field(default_factory=dict)  # by space
    face_up: tuple[Event, ...] = ()
    blind: bool = False
    choices: tuple[str, ...] = ()

    @property
    def pawn(self) -> Spot:
        return self.trail[-1]

    @property
    def leftmost(self) -> int | None:
        """The space whose card is turned up next."""
        return min(self.face_down, default=None)

    @property
    def state(self) -> CrossingState:
        won = self.pawn == self.forest.home
        return CrossingState(
            phase=self.phase,
            pawn=self.pawn,
            pile=self.pile,
            first_player=self.first_player,
            to_move=self._player(len(self.face_down)) if self.phase == "plan" else None,
            face_down=tuple(sorted(self.face_down)),
            choices=self.choices,
            result="won" if won else "lost" if self.phase == "over" else None,
            score=self.pile if won else None,
            rank=rank_for(self.pile) if won else None,
        )

    def play(self, words: list[str]) -> Played:
        match words:
            case ["place", card, space] if re.fullmatch(r"-?[0-9]+", space):
                return self._place(_known(card), space)
            case ["reveal"]:
                return self._reveal(None)
            case ["reveal", card]:
                return self._reveal(_known(card))
            case ["choose", choice] if choice in STEPS or choice == "stay":
                return self._choose(choice)
            case ["discard"]:
                return self._discard()
            case ["discard", card]:
                return self._discard(_known(card))
            case ["step", side] if side in STEPS:
                require(self.phase == "discard", "wrong_phase")
                require(self.forest.has_tree(self.pawn, side), "not_a_choice")
                return self._step(side)
        raise Refused("unknown_move")

    def _place(self, card: str, digits: str) -> Played:
        require(self.phase == "plan", "wrong_phase")
        after = self._use(card)
        spaces = {str(space): space for space in range(1, self.options.spaces + 1)}
        space = spaces.get(digits.lstrip("0"))
        if space is None:
            raise Refused("no_such_space")
        require(space not in self.face_down, "space_taken")
        face_down = {**self.face_down, space: card}
        phase: CrossingPhase = "reveal" if len(face_down) == CARDS_A_TURN else "plan"
        placed = Event("placed", player=self._player(len(self.face_down)), space=space)
        return replace(after, phase=phase, pile=self.pile - 1, face_down=face_down), (placed,)

    def _reveal(self, card: str | None) -> Played:
        if self.phase == "plan" and not self.face_down and card:
            opened = replace(self, phase="reveal", blind=True, pile=self.pile - CARDS_A_TURN)
            return opened._reveal(card)
        require(self.phase == "reveal", "wrong_phase")
        if self.blind:
            if card is None:
                raise Refused("card_needed")
            return self._use(card)._obey(kind_of(card), space=None)
        (space, leftmost), *rest = sorted(self.face_down.items())
        require(card is None or card in self.face_down.values(), "not_on_board")
        require(card in (None, leftmost), "out_of_order")
        return replace(self, face_down=dict(rest))._obey(kind_of(leftmost), space)

    def _obey(self, kind: str, space: int | None) -> Played:
        revealed = Event("revealed", piece=kind, space=space)
        after = replace(self, face_up=(*self.face_up, revealed))
        steps = steps_for(kind, self.pawn, self.forest, self.options.edges)
        choices = [*steps, "stay"] if kind == "joker" and self.options.joker == "may" else steps
        if not steps:
            return _following(revealed, after._block(kind))
        if len(choices) == 1:
            return _following(revealed, after._step(steps[0]))
        return replace(after, phase="choose", choices=tuple(sorted(choices))), (revealed,)

    def _block(self, kind: str) -> Played:
        blocked = Event("blocked", origin=self.pawn, side=self.options.edges.by_kind().get(kind))
        if self.pile == 0:
            return replace(self, phase="over"), (blocked, Event("nightfall"))
        return replace(self, phase="discard"), (blocked,)

    def _choose(self, choice: str) -> Played:
        require(self.phase == "choose", "wrong_phase")
        require(choice in self.choices, "not_a_choice")
        after = replace(self, choices=())
        if choice in STEPS:
            return after._step(choice)
        return _following(Event("stayed", origin=self.pawn), after._next_card())

    def _discard(self, card: str | None = None) -> Played:
        require(self.phase == "discard", "wrong_phase")
        after = replace(self._use(card) if card else self, pile=self.pile - 1)
        return _following(Event("discarded"), after._next_card())

    def _step(self, side: Side) -> Played:
        target = beside(self.pawn, side)
        jumped = self.face_up[-1].piece == "jump"
        stepped = Event("stepped", side=side, origin=self.pawn, target=target, jumped=jumped)
        after = replace(self, trail=(*self.trail, target))
        if target == self.forest.home:
            return replace(after, phase="over"), (stepped, Event("home", rank=rank_for(self.pile)))
        return _following(stepped, after._next_card())

    def _next_card(self) -> Played:
        if len(self.face_up) < CARDS_A_TURN:
            return replace(self, phase="reveal"), ()
        after = replace(self, phase="plan", first_player=self._player(1), face_up=(), blind=False)
        if self.pile < CARDS_A_TURN:
            return replace(after, phase="over"), (Event("nightfall"),)
        return after, (Event("turn_ended", player=after.first_player),)

    def _use(self, card: str) -> "Crossing":
        require(card not in self.used, "card_used")
        return replace(self, used=self.used | {card})

    def _player(self, places_after_first: int) -> int:
        return (self.first_player - 1 + places_after_first) % self.options.players + 1


def _following(first: Event, played: Played) -> Played:
    after, events = played
    return after, (first, *events)


def _known(card: str) -> str:
    require(card in CARDS, "unknown_piece")
    return card
