"""Options and moves for any game, drawn at random."""

from hypothesis import strategies as st

from companion.base.errors import Refused
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.forest import STEPS
from companion.games.crossing.rules import CARDS, CrossingOptions, Edges
from companion.games.duel.rules import TREES, DuelOptions
from tests.table import SMALL_FOREST

DUEL_MOVES = [
    *("deal", "begin", "pass"),
    *(f"plant {tree}" for tree in TREES),
    *(
        f"{verb} {tree}{end}"
        for verb in ("turn", "give")
        for tree in TREES
        for end in ("", " anyway")
    ),
]
CROSSING_MOVES = [
    *("reveal", "discard", "choose stay"),
    *(f"{verb} {side}" for verb in ("choose", "step") for side in STEPS),
    *(f"{verb} {card}" for verb in ("reveal", "discard") for card in CARDS),
    *(f"place {card} {space}" for card in CARDS for space in range(1, 10)),
]

duels = st.builds(DuelOptions, st.sampled_from("ab"), st.sampled_from(["forest", "collected"]))
crossings = st.builds(
    CrossingOptions,
    st.sampled_from([SMALL_FOREST, ("S   H",)])
    | st.sampled_from(list(built_in_board().layouts())).map(built_in_board().forest),
    st.permutations(list(STEPS)).map(lambda sides: Edges(*sides[:3])),
    st.integers(1, 6),
    st.integers(5, 9),
    st.sampled_from(["must", "may"]),
)


def attempt(game, move):
    try:
        return game.play(move)
    except Refused:
        return None


def moves_of(game):
    return DUEL_MOVES if isinstance(game.position.options, DuelOptions) else CROSSING_MOVES


def play_out(game, chance):
    """Yields the game before and after each accepted move, up to the end."""
    while not game.over:
        moves = chance.sample(moves_of(game), k=len(moves_of(game)))
        after = next(filter(None, (attempt(game, move) for move in moves)), None)
        assert after, f"a dead end after {game.moves}"
        assert after.length < 5000, "the game does not end"
        yield game, after
        game = after
