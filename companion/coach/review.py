"""Looking back on a game, from its events: all of them were seen at the table."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from msgspec import Struct

from companion.coach.ways import Ways
from companion.rules.crossing import CARDS_A_TURN
from companion.rules.events import Event
from companion.rules.forest import Spot, parse_forest
from companion.rules.options import CrossingOptions
from companion.rules.pieces import SEATS, Seat


class Run(Struct, frozen=True):
    """Some cards in one order, and what comes of them."""

    cards: tuple[str, ...]
    trail: tuple[Spot, ...]  # from where she stood
    bumps: int


class Turn(Struct, frozen=True):
    played: Run
    gained: int | None  # steps by which the best way home got shorter; None if there is no way
    better: Run | None  # the furthest that those five cards go, if that is further


class Memory(Struct, frozen=True):
    turns: int = 0  # trees turned after the round's first, when there was something to remember
    repeats: int = 0  # of those, trees that had been tried in vain before


def review_crossing(options: CrossingOptions, events: Iterable[Event]) -> list[Turn]:
    ways = Ways(parse_forest(options.forest), options.edges)
    turns = []
    for played in _runs(ways.forest.start, events):
        start, end = played.trail[0], played.trail[-1]
        reachable = ways.way_home(start) and (ways.way_home(end) or end == ways.forest.home)
        gained = len(ways.way_home(start)) - len(ways.way_home(end)) if reachable else None
        better = None
        # Of a turn that was cut short, the other cards were never seen.
        if len(played.cards) == CARDS_A_TURN:
            best = _best_run(ways, played, may_stay=options.joker == "may")
            better = best if _merit(ways, best) < _merit(ways, played) else None
        turns.append(Turn(played, gained, better))
    return turns


def review_duel(events: Iterable[Event]) -> dict[Seat, Memory]:
    memories = dict.fromkeys(SEATS, Memory())
    anything_tried = False
    for event in events:
        if event.kind == "begun":
            anything_tried = False
        elif event.kind == "turned" and event.seat:
            was = memories[event.seat]
            memories[event.seat] = Memory(was.turns + anything_tried, was.repeats + in_vain(event))
            anything_tried = True
    return memories


def in_vain(event: Event) -> bool:
    """Turning a hunter again is clever, not forgetful."""
    return event.again and event.piece != "hunter"


def _runs(start: Spot, events: Iterable[Event]) -> Iterator[Run]:
    cards: list[str] = []
    trail, bumps = [start], 0
    for event in events:
        if event.kind == "revealed" and event.piece:
            cards.append(event.piece)
        elif event.kind == "stepped" and event.target:
            trail.append(event.target)
        elif event.kind == "blocked":
            bumps += 1
        elif event.kind == "turn_ended":
            yield Run(tuple(cards), tuple(trail), bumps)
            cards, trail, bumps = [], trail[-1:], 0
    if cards:
        yield Run(tuple(cards), tuple(trail), bumps)


def _best_run(ways: Ways, played: Run, may_stay: bool) -> Run:
    def outcomes(run: Run, rest: tuple[str, ...]) -> Iterator[Run]:
        pawn = run.trail[-1]
        if not rest or pawn == ways.forest.home:
            yield run
            return
        targets = ways.leads[pawn][rest[0]]
        if not targets or (may_stay and rest[0] == "joker"):
            yield from outcomes(Run(run.cards, run.trail, run.bumps + (not targets)), rest[1:])
        for target in targets:
            yield from outcomes(Run(run.cards, (*run.trail, target), run.bumps), rest[1:])

    orders = sorted(set(permutations(played.cards)))
    runs = (run for order in orders for run in outcomes(Run(order, played.trail[:1], 0), order))
    return min(runs, key=lambda run: _merit(ways, run))


def _merit(ways: Ways, run: Run) -> tuple[float, int]:
    """Less is better: nearer home, and then fewer cards lost."""
    return round(ways.distance(run.trail[-1]), 9), run.bumps
