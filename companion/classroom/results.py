"""What the teacher is told of a game."""

from functools import lru_cache

from companion.classroom.messages import Result
from companion.coach.review import review_crossing, review_duel
from companion.coach.ways import Ways
from companion.rules.crossing import CARDS_A_TURN
from companion.rules.duel import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.rules.forest import Spot, parse_forest
from companion.rules.game import referee
from companion.rules.options import CrossingOptions, Edges
from companion.rules.pieces import SEATS
from companion.rules.states import CrossingState, DuelState, State
from companion.store.store import StoredGame
from companion.table.lesson import past_first_round
from companion.table.view import View


def is_finished(state: State, one_round: bool) -> bool:
    return state.phase == "over" or (one_round and past_first_round(state))


def result_of(stored: StoredGame, one_round: bool) -> Result:
    _, game = referee(stored.options, (move for move, _ in stored.moves))
    events = [event for step in [*game.backwards()][::-1] for event in step.events]
    state, revision = game.position.state, len(stored.moves)
    finished = is_finished(state, one_round)
    if isinstance(state, DuelState):
        winner = max(SEATS, key=state.tokens.__getitem__) if finished else None
        return Result(stored.id, revision, state, finished, winner, review_duel(events))
    assert isinstance(stored.options, CrossingOptions)
    turns = review_crossing(stored.options, events)
    whole = [turn for turn in turns if len(turn.played.cards) == CARDS_A_TURN]
    best = sum(turn.best_order for turn in whole)
    return Result(stored.id, revision, state, finished, turns=len(whole), best_turns=best)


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
    ways = Ways(parse_forest(rows), edges)
    whole = len(ways.way_home(ways.forest.start))
    left = {tree: len(way) for tree in ways.forest.trees if (way := ways.way_home(tree))}
    shares = {tree: max(0.0, 1 - steps / whole) for tree, steps in left.items() if whole}
    return shares | {ways.forest.home: 1.0}
