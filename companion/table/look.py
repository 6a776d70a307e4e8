"""What the players can see of a game."""

from collections import Counter
from functools import partial
from itertools import islice

from msgspec.structs import replace

from companion.games.crossing.rules import Crossing
from companion.model.history import History
from companion.model.view import View

LOG_LENGTH = 12


def with_history(view: View, game: History) -> View:
    position = game.position
    latest = (event for step in game.backwards() for event in reversed(step.events))
    # By way of a list: tuples that are resized as they are made pile up in Python's free lists.
    log = tuple(list(islice(latest, LOG_LENGTH))[::-1])
    shown = partial(replace, view, state=position.state, options=position.options, log=log)
    if isinstance(position, Crossing):
        events = (event for step in game.backwards() for event in step.events)
        seen = Counter(event.piece for event in events if event.kind == "revealed" and event.piece)
        return shown(trail=position.trail, face_up=position.face_up, seen=dict(seen))
    return shown(planted=position.planted)
