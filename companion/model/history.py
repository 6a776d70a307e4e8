"""A game is its options and its moves. Each move links back to the game before it: that is undo."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from companion.base.errors import Refused, require
from companion.games.crossing.rules import Crossing
from companion.games.duel.rules import Duel
from companion.model.events import Event
from companion.rules.options import DuelOptions, Options

Position = Duel | Crossing


@dataclass(frozen=True)
class History:
    position: Position
    move: str = ""  # the latest move that stands, with what it caused
    events: tuple[Event, ...] = ()
    length: int = 0
    before: "History | None" = field(default=None, repr=False, compare=False)

    @classmethod
    def new(cls, options: Options) -> "History":
        return cls(Duel.new(options) if isinstance(options, DuelOptions) else Crossing.new(options))

    @property
    def over(self) -> bool:
        return self.position.phase == "over"

    @property
    def moves(self) -> list[str]:
        """The moves that stand, oldest first. They name hidden pieces."""
        return [game.move for game in self.backwards()][::-1]

    def backwards(self) -> Iterator["History"]:
        """The game after each move that stands, latest first."""
        game = self
        while game.before is not None:
            yield game
            game = game.before

    def play(self, move: str) -> "History":
        """The game after this move. Raises `Refused`."""
        words = move.split()
        if words == ["undo"]:
            if self.before is None:
                raise Refused("nothing_to_undo")
            return self.before
        require(not self.over, "game_over")
        position, events = self.position.play(words)
        return History(position, " ".join(words), events, self.length + 1, before=self)


def referee(options: Options, moves: Iterable[str]) -> tuple[list[str], History]:
    """Each move's verdict, and the game at the end."""
    game = History.new(options)
    verdicts = []
    for move in moves:
        try:
            game = game.play(move)
            verdicts.append("ok")
        except Refused as refusal:
            verdicts.append(refusal.code)
    return verdicts, game
