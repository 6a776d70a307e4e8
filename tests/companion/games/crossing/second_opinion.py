"""Checks the owl's choices against a larger simulation and an exhaustive search of their own.

Only the team's sense of distance is the owl's. The games, the shuffles and the search are not.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random

import numpy as np

from companion.games.crossing.distances import Distances
from companion.games.crossing.forest import STEPS, beside
from companion.games.crossing.rules import CARD_COUNTS, CARDS, steps_for
from companion.model.history import History
from companion.model.pieces import kind_of

KINDS = list(CARD_COUNTS)


@dataclass
class Verdict:
    regret: float  # how much better the best choice is
    error: float  # how far off the owl's chance is
    sure_loss: bool  # its choice cannot win, and another can


def choices_met(forests, seed):
    """Jokers and jumps with a choice, and the cards seen by then, in games of random play."""
    random = Random(seed)
    for number in count():
        game, seen = History.new(forests[number % len(forests)]), Counter()
        deck = random.sample(CARDS, len(CARDS))
        while not game.over:
            if game.position.phase == "choose":
                yield game.position, dict(seen)
                game = game.play(f"choose {random.choice(game.position.choices)}")
            elif game.position.phase == "discard":
                game = game.play(f"discard {deck.pop()}")
            else:
                seen[kind_of(deck[-1])] += 1
                game = game.play(f"reveal {deck.pop()}")


def judge(advise, crossing, seen, games):
    advice = advise(crossing.options, crossing.state, len(crossing.face_up), seen)
    unseen = {kind: CARD_COUNTS[kind] - seen.get(kind, 0) for kind in KINDS}
    trees = {c: beside(crossing.pawn, c) if c in STEPS else crossing.pawn for c in crossing.choices}
    chances = dict(zip(trees, _simulated(crossing, unseen, trees.values(), games), strict=True))
    own = chances[advice.choice]
    hopeless = own == 0 and not can_win(crossing, unseen, trees[advice.choice])
    sure_loss = hopeless and any(can_win(crossing, unseen, tree) for tree in trees.values())
    return Verdict(max(chances.values()) - own, abs(advice.chance - own), sure_loss)


def can_win(crossing, unseen, tree):
    """Tries every order of the cards. A bump never helps."""

    @cache
    def wins(spot, cards, face_down, pile):
        if spot == crossing.forest.home:
            return True
        if not face_down:
            return pile >= 5 and wins(spot, cards, 5, pile - 5)
        return any(
            wins(target, (*cards[:n], cards[n] - 1, *cards[n + 1 :]), face_down - 1, pile)
            for n, kind in enumerate(KINDS)
            if cards[n]
            for target in targets(spot, kind)
        )

    targets = cache(lambda spot, kind: _targets(crossing, spot, kind))
    return wins(tree, tuple(unseen.values()), 5 - len(crossing.face_up), crossing.pile)


def _targets(crossing, spot, kind):
    return [beside(spot, s) for s in steps_for(kind, spot, crossing.forest, crossing.options.edges)]


def _simulated(crossing, unseen, starts, games):
    """All the games at once, a card at a time."""
    trees = sorted(crossing.forest.trees)
    far = Distances(crossing.forest, crossing.options.edges, unseen).distance
    best = [[min(_targets(crossing, t, k), key=far, default=None) for k in KINDS] for t in trees]
    onto = np.array([[trees.index(to) if to else -1 for to in row] for row in best])
    helps = np.array(
        [[bool(to) and far(to) < far(t) for to in best[n]] for n, t in enumerate(trees)]
    )
    cards = np.repeat(np.arange(len(KINDS)), list(unseen.values()))
    decks = np.random.default_rng(1).permuted(np.tile(cards, (games, 1)), axis=1)
    home, places = trees.index(crossing.forest.home), np.arange(5)
    for start in starts:
        deck, laid = decks, decks[:, : 5 - len(crossing.face_up)]
        pawn, pile = np.full(games, trees.index(start)), np.full(games, crossing.pile)
        won = 0
        while len(pawn):
            for card in laid.T:
                to, playing = onto[pawn, card], (pawn != home) & (pile >= 0)
                pawn, pile = np.where(playing & (to >= 0), to, pawn), pile - (playing & (to < 0))
            won += (pawn == home).sum()
            goes_on = (pawn != home) & (pile >= 5)
            deck, pawn, pile = deck[goes_on], pawn[goes_on], pile[goes_on] - 5
            drawn = np.take_along_axis(deck, pile[:, None] + places + _out(decks, crossing), 1)
            order = np.where(helps[pawn[:, None], drawn], places, 9 - places).argsort(axis=1)
            laid = np.take_along_axis(drawn, order, 1)
        yield won / games


def _out(decks, crossing):
    """The pile is the end of a deck. Before it come the cards face down and those in the box."""
    return decks.shape[1] - crossing.pile
