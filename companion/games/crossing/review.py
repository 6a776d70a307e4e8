"""Looking back on a game, from its events: all of them were seen at the table."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise, permutations
from math import inf

from msgspec import Struct

from companion.games.crossing.distances import Distances
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.rules import CARDS_A_TURN, CrossingOptions
from companion.model.events import Event, Spot


class CardRun(Struct, frozen=True):
    """Some cards in one order, and what comes of them."""

    cards: tuple[str, ...]
    trail: tuple[Spot, ...]  # from where she stood
    bumps: int


class Turn(Struct, frozen=True):
    played: CardRun
    gained: int | None  # hops towards home less those away from it; None if there is no way
    better: CardRun | None = None  # the furthest that those five cards go, if that is further
    best_order: bool = False  # it led nearer home, no order did better, and some did worse


def review_crossing(options: CrossingOptions, events: Iterable[Event]) -> list[Turn]:
    ways = Distances(parse_forest(options.forest), options.edges)
    may_stay = options.joker == "may"
    return [_review_turn(ways, run, may_stay) for run in _runs(ways.forest.start, events)]


def _runs(start: Spot, events: Iterable[Event]) -> Iterator[CardRun]:
    cards: list[str] = []
    trail, bumps, latest = [start], 0, ""
    for event in events:
        if event.kind == "revealed" and event.piece:
            cards.append(event.piece)
        elif event.kind == "stepped" and event.target:
            trail.append(event.target)
            bumps -= latest == "blocked"  # the players overruled it
        elif event.kind == "blocked":
            bumps += 1
        elif event.kind == "turn_ended":
            yield CardRun(tuple(cards), tuple(trail), bumps)
            cards, trail, bumps = [], trail[-1:], 0
        latest = event.kind
    if latest == "revealed":
        cards.pop()  # the children have not chosen its way yet
    if cards:
        yield CardRun(tuple(cards), tuple(trail), bumps)


def _review_turn(ways: Distances, played: CardRun, may_stay: bool) -> Turn:
    gained = _hops_gained(ways, played.trail)
    if len(played.cards) < CARDS_A_TURN:
        return Turn(played, gained)  # the other cards were never seen
    merit = partial(_merit, ways)
    runs = _best_of_each_order(ways, played, may_stay)
    if merit(best := min(runs, key=merit)) < merit(played):
        return Turn(played, gained, better=best)
    order_mattered = max(map(merit, runs)) > merit(best)
    return Turn(played, gained, best_order=order_mattered and (gained or 0) > 0)


def _hops_gained(ways: Distances, trail: tuple[Spot, ...]) -> int | None:
    """A hop counts once, even if it opens a shortcut. The sign is that of the whole turn."""
    far = [round(ways.distance(spot), 9) for spot in trail]
    if inf in far:
        return None
    hops = sum((after < before) - (after > before) for before, after in pairwise(far))
    if far[-1] == far[0]:
        return 0
    return max(1, hops) if far[-1] < far[0] else min(-1, hops)


def _best_of_each_order(ways: Distances, played: CardRun, may_stay: bool) -> list[CardRun]:
    def outcomes(run: CardRun, rest: tuple[str, ...]) -> Iterator[CardRun]:
        pawn = run.trail[-1]
        if not rest or pawn == ways.forest.home:
            yield run
            return
        targets = ways.leads[pawn][rest[0]]
        if not targets or (may_stay and rest[0] == "joker"):
            yield from outcomes(CardRun(run.cards, run.trail, run.bumps + (not targets)), rest[1:])
        for target in targets:
            yield from outcomes(CardRun(run.cards, (*run.trail, target), run.bumps), rest[1:])

    return [
        min(outcomes(CardRun(order, played.trail[:1], 0), order), key=partial(_merit, ways))
        for order in sorted(set(permutations(played.cards)))
    ]


def _merit(ways: Distances, run: CardRun) -> tuple[float, int]:
    """Less is better: nearer home, and then fewer cards lost."""
    return round(ways.distance(run.trail[-1]), 9), run.bumps
