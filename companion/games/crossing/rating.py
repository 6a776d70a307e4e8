"""How hard a forest is."""

from msgspec import Struct

from companion.games.crossing.distances import Distances
from companion.games.crossing.forest import parse_forest
from companion.games.crossing.rules import Edges
from companion.games.crossing.simulation import RandomTeam, SensibleTeam, win_rate

LEVELS = {"easy": 0.90, "medium": 0.70, "hard": 0.45}  # a sensible team's share of wins
GAMES = 2000


class Rating(Struct, frozen=True):
    sensible: float  # shares of games won
    random: float
    steps: int  # on the best way home; 0 if there is none

    @property
    def nearest_level(self) -> str:
        return min(LEVELS, key=lambda level: abs(LEVELS[level] - self.sensible))


def rate(rows: tuple[str, ...], edges: Edges, games: int = GAMES, seed: str = "rating") -> Rating:
    ways = Distances(parse_forest(rows), edges)
    return Rating(
        sensible=win_rate(SensibleTeam(ways), games, seed),
        random=win_rate(RandomTeam(ways), games, seed),
        steps=len(ways.way_home(ways.forest.start)),
    )
