"""Prints the simulated teams' win rates, on codes and shuffles that no tuning has used."""

from statistics import mean

from companion.games.crossing.boards import built_in_board
from companion.games.crossing.generator import LEVELS, grow_forest, rate
from companion.games.crossing.rules import Edges
from tests.bench.row import markdown

CODES = 30
GAMES = 2000


def spread(shares):
    return f"{mean(shares):.1%} ({min(shares):.0%} to {max(shares):.0%})"


def row(name, aim, forests, edges):
    ratings = [rate(rows, edges, GAMES, f"check {name} {n}") for n, rows in enumerate(forests)]
    sensible, random = [r.sensible for r in ratings], [r.random for r in ratings]
    return markdown(name, str(len(ratings)), aim, spread(sensible), spread(random))


def main():
    print(markdown("forests", "how many", "aim", "sensible team", "random team"))
    print(markdown(*["---"] * 5))
    for level, aim in LEVELS.items():
        forests = [grow_forest(f"check {n}", level) for n in range(CODES)]
        print(row(level, f"{aim:.0%}", forests, Edges()), flush=True)
    board = built_in_board()
    print(row("built-in board", "", map(board.forest, board.layouts()), board.edges))


if __name__ == "__main__":
    main()
