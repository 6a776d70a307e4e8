"""A stored game as the views that its players saw."""

from companion.model.history import referee
from companion.model.settings import Settings
from companion.model.view import Cue, Prompt, View
from companion.store.store import StoredGame
from companion.table.look import with_history


class Replay:
    """Step 0 is the start, and each move that stands is one more. A view's version is its step."""

    def __init__(self, stored: StoredGame) -> None:
        _, game = referee(stored.options, (move for move, _ in stored.moves))
        games = list(game.backwards())
        self._games = [(games and games[-1].before) or game, *reversed(games)]
        self._settings = Settings(players=stored.players)

    def __len__(self) -> int:
        return len(self._games)

    def view(self, step: int) -> View:
        game = self._games[step]
        cue = Cue(step, game.events) if game.events else None
        return with_history(View(step, Prompt("idle"), cue=cue, settings=self._settings), game)
