"""Lets the lights fade to dark when nobody has played for a while."""

from math import inf

from companion.model.view import View
from companion.show.scene import part

FADE_SECONDS = 3.0


class Sleep:
    def __init__(self, now: float) -> None:
        self._stirred_at = now
        self._patience = inf
        self._signs: object = None

    @property
    def fades_at(self) -> float:
        return self._stirred_at + self._patience

    def stir(self, now: float) -> None:
        self._stirred_at = now

    def update(self, view: View | None, now: float) -> None:
        """Every press brings a cue. Without App none does, so the lights then stay awake."""
        minutes = view.settings.lights.sleep_minutes if view and view.spotlight is None else 0
        self._patience = 60 * minutes or inf
        if (signs := view and _signs_of_people(view)) != self._signs:
            self._signs, self._stirred_at = signs, now

    def level(self, now: float) -> float:
        """1 while awake, and 0 once dark."""
        return 1 - part(now - self.fades_at, 0, FADE_SECONDS)


def _signs_of_people(view: View) -> object:
    """A table that dozes off, or a reader that fails, must not light a bedroom."""
    enrolling = view.prompt.kind == "show_pieces"
    return view.cue, view.state, view.settings.lights, view.spotlight, view.replay, enrolling
