from random import Random

import pytest

from companion.games.crossing.boards import first_crossing
from companion.games.crossing.distances import Distances
from companion.games.crossing.forest import beside, parse_forest
from companion.games.crossing.rules import CARDS, CrossingOptions
from companion.games.crossing.simulation import SensibleTeam, SimulatedPosition, score
from companion.model.history import History
from companion.model.pieces import kind_of
from tests.table import SMALL_FOREST


def refereed(options, ways, pile):
    """The sensible team's game, played card by card before the real referee."""
    game = History.new(options)
    while not game.over:
        crossing = game.position
        pawn = crossing.pawn
        if crossing.phase == "plan":
            card = pile.pop(0)
            leads = ways.leads[pawn][kind_of(card)]
            helps = any(ways.distance(target) < ways.distance(pawn) for target in leads)
            free = sorted(set(range(1, 8)) - crossing.face_down.keys())
            game = game.play(f"place {card} {free[0 if helps else -1]}")
        elif crossing.phase == "choose":
            best = ways.leads[pawn][crossing.face_up[-1].piece][0]
            side = next(side for side in crossing.choices if beside(pawn, side) == best)
            game = game.play(f"choose {side}")
        elif crossing.phase == "discard":
            game = game.play(f"discard {pile.pop(0)}")
        else:
            game = game.play("reveal")
    return game.position.state.score


@pytest.mark.parametrize("options", [first_crossing(), CrossingOptions(SMALL_FOREST)])
def test_the_simulation_scores_each_shuffle_as_the_referee_does(options):
    ways = Distances(parse_forest(options.forest), options.edges)
    scores = set()
    for seed in range(300):
        pile = Random(seed).sample(CARDS, k=len(CARDS))
        deck = [kind_of(card) for card in pile]
        simulated = score(
            SensibleTeam(ways), SimulatedPosition(ways.forest.start), deck, Random(0).random
        )
        assert simulated == refereed(options, ways, pile)
        scores.add(simulated)
    assert len(scores) > 10
