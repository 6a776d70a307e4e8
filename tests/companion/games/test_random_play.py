"""What holds at every step of every game. `play_out` itself fails on a dead end."""

import copy
from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.duel.rules import TREE_COUNTS
from companion.model.history import History, referee
from companion.model.pieces import kind_of
from tests.companion.games.random_play import attempt, crossings, duels, moves_of, play_out

chances = st.integers().map(Random)
briskly = settings(max_examples=40, deadline=None)


@briskly
@given(duels, chances)
def test_trees_baskets_and_tokens_are_conserved(options, chance):
    for before, after in play_out(History.new(options), chance):
        duel, state = after.position, after.position.state
        sets = Counter((seat, kind_of(tree)) for tree, seat in duel.sets.items())
        assert all(count <= TREE_COUNTS[kind] // 2 for (_, kind), count in sets.items())
        assert {kind_of(tree) for tree in duel.held} <= {"basket"}
        assert sum(state.tokens.values()) == state.round - (not after.over)
        if state.round == before.position.round:
            assert before.position.held.keys() <= duel.held.keys()
            assert len(duel.held) - len(before.position.held) <= 1
    assert (state.tokens[state.winner], state.baskets[state.winner]) == (2, 3)


@briskly
@given(crossings, chances)
def test_every_card_is_in_the_pile_on_the_board_or_in_the_box(options, chance):
    gone = Counter()
    for _, after in play_out(History.new(options), chance):
        crossing = after.position
        gone.update(event.kind for event in after.events)
        unseen = 5 - len(crossing.face_up) if crossing.blind else len(crossing.face_down)
        assert crossing.pile + unseen + gone["revealed"] + gone["discarded"] == 40
        assert crossing.pile >= 0
        assert crossing.pawn in crossing.forest.trees
    assert gone["home"] + gone["nightfall"] == 1


@briskly
@given(duels | crossings, chances)
def test_trying_moves_changes_nothing_and_undo_restores(options, chance):
    for before, after in play_out(History.new(options), chance):
        photograph = copy.deepcopy(before.position) if chance.random() < 0.1 else None
        if photograph:
            for move in chance.sample(moves_of(before), k=60):
                attempt(before, move)
            assert after.play("undo").position == photograph


@briskly
@given(duels | crossings, chances)
def test_refused_and_undone_moves_leave_no_trace(options, chance):
    tried = chance.choices([*moves_of(History.new(options)), *["undo"] * 5, "hello"], k=600)
    _, game = referee(options, tried)
    verdicts, clean = referee(options, game.moves)
    assert set(verdicts) <= {"ok"}
    assert clean.position == game.position
