"""The owl in a Duel. Advice would give trees away, so it only notes one that was tried before."""

from collections.abc import Sequence

from companion.game_api import Hints
from companion.games.duel.teaching import review_duel
from companion.model.lesson import Memory
from companion.model.view import View


class DuelHints(Hints):
    watches = True

    def review(self, steps: Sequence[View]) -> list[Memory]:
        """By seat."""
        return list(
            review_duel(event for view in steps if view.cue for event in view.cue.events).values()
        )


HINTS = DuelHints()
