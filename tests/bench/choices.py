"""Prints how good the owl's choices are, by a second opinion."""

from itertools import islice
from statistics import mean

from msgspec.structs import replace

from companion.games.crossing.boards import first_crossing
from companion.games.crossing.generator import LEVELS, grow_forest
from companion.games.crossing.hints import advise
from companion.games.crossing.rules import CrossingOptions
from tests.bench.row import markdown
from tests.companion.games.crossing.second_opinion import choices_met, judge

POSITIONS = 3000
GAMES = 10_000


def forests():
    grown = [CrossingOptions(grow_forest(f"check {n}", level)) for level in LEVELS for n in (0, 1)]
    must = [first_crossing(), first_crossing(), *grown]
    return [*must, *(replace(options, joker="may") for options in must)]


def report(verdicts):
    regrets = [100 * verdict.regret for verdict in verdicts]
    figures = {
        "positions": len(verdicts),
        "a sure loss, where another choice could win": sum(v.sure_loss for v in verdicts),
        "more than 10 points worse than the best choice": sum(r > 10 for r in regrets),
        "more than 5 points worse": sum(r > 5 for r in regrets),
        "points lost, mean and worst": f"{mean(regrets):.2f} and {max(regrets):.1f}",
        "points by which its chance is off, mean": f"{mean(100 * v.error for v in verdicts):.1f}",
    }
    for name, figure in figures.items():
        print(markdown(name, str(figure)))


if __name__ == "__main__":
    met = islice(choices_met(forests(), "bench"), POSITIONS)
    report([judge(advise, crossing, seen, GAMES) for crossing, seen in met])
