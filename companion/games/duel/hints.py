"""The owl in a Duel. Advice would give trees away, so it only notes one that was tried before."""

from companion.game_api import Hints


class DuelHints(Hints):
    watches = True


HINTS = DuelHints()
