"""What the teacher is told of a game."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, cycle

from msgspec.structs import replace

from companion.classroom.messages import Result, Share
from companion.games.crossing.distances import Distances
from companion.games.crossing.forest import Spot, parse_forest
from companion.games.crossing.review import Memory, Turn, review_crossing, review_duel
from companion.games.crossing.rules import CARDS_A_TURN
from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.model.events import Event
from companion.model.history import History, referee
from companion.model.view import View
from companion.rules.options import CrossingOptions, Edges
from companion.rules.pieces import SEATS, Seat
from companion.rules.states import CrossingState, DuelState, State
from companion.store.store import StoredGame
from companion.table.lesson import past_first_round


def is_finished(state: State, one_round: bool) -> bool:
    return state.phase == "over" or (one_round and past_first_round(state))


def result_of(stored: StoredGame, one_round: bool, arrivals: Sequence[int] = ()) -> Result:
    """`arrivals` has, for each place in the group, how many moves were made before it was taken."""
    moves = [move for move, _ in stored.moves]
    _, game = referee(stored.options, moves)
    steps, state = [*game.backwards()][::-1], game.position.state
    # A move that is taken back and made anew is the latecomer's too.
    standing = [0, *accumulate(-1 if move.strip() == "undo" else 1 for move in moves)]
    missed = [steps[: min(standing[made:], default=len(steps))] for made in arrivals]
    result = Result(stored.id, len(moves), state, is_finished(state, one_round))
    if isinstance(stored.options, CrossingOptions):
        turns = review_crossing(stored.options, _events(steps))
        whole = _crossing_share(turns, [])
        shares = tuple(_crossing_share(turns, each) if each else None for each in missed)
        return replace(result, turns=whole.turns, best_turns=whole.best_turns, shares=shares)
    assert isinstance(state, DuelState)
    return replace(
        result,
        winner=max(SEATS, key=state.tokens.__getitem__) if result.finished else None,
        memory=review_duel(_events(steps)),
        shares=tuple(
            _duel_share(seat, steps, each) if each else None
            for seat, each in zip(cycle(SEATS), missed)
        ),
    )


def _events(steps: list[History]) -> list[Event]:
    return [event for step in steps for event in step.events]


def _duel_share(seat: Seat, steps: list[History], missed: list[History]) -> Share:
    now, then = review_duel(_events(steps))[seat], review_duel(_events(missed))[seat]
    since = _events(steps[len(missed) :])
    rounds = sum(event.kind in ("round_won", "duel_won") and event.seat == seat for event in since)
    return Share(rounds, Memory(now.turns - then.turns, now.repeats - then.repeats))


def _crossing_share(turns: list[Turn], missed: list[History]) -> Share:
    """Leaves out the turns whose cards were all laid in the steps that were `missed`."""
    ended = sum(event.kind == "turn_ended" for event in _events(missed))
    under_way = any(step.position.phase != "plan" for step in missed[-1:])
    whole = [turn for turn in turns[ended + under_way :] if len(turn.played.cards) == CARDS_A_TURN]
    return Share(turns=len(whole), best_turns=sum(turn.best_order for turn in whole))


def progress_of(view: View, one_round: bool) -> float:
    """From 0 to 1: the leader's baskets, or the share of the way home."""
    state, options = view.state, view.options
    if isinstance(state, DuelState):
        won = max(BASKETS_TO_WIN * state.tokens[seat] + state.baskets[seat] for seat in SEATS)
        return min(1.0, won / (BASKETS_TO_WIN * (1 if one_round else TOKENS_TO_WIN)))
    if isinstance(state, CrossingState) and isinstance(options, CrossingOptions):
        return _shares_of_the_way(options.forest, options.edges).get(state.pawn, 0.0)
    return 0.0


@lru_cache(maxsize=128)
def _shares_of_the_way(rows: tuple[str, ...], edges: Edges) -> dict[Spot, float]:
    ways = Distances(parse_forest(rows), edges)
    whole = len(ways.way_home(ways.forest.start))
    left = {tree: len(way) for tree in ways.forest.trees if (way := ways.way_home(tree))}
    shares = {tree: max(0.0, 1 - steps / whole) for tree, steps in left.items() if whole}
    return shares | {ways.forest.home: 1.0}
