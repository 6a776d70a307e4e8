"""Which scenes answer a cue, in which order, and when."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from companion.games.crossing import scenes as crossing
from companion.games.crossing.review import in_vain
from companion.games.duel import lights as duel
from companion.model.events import Event, EventKind
from companion.show import owl_scenes as owl
from companion.show import table_scenes as table
from companion.show.scene import Scene, SceneInput
from companion.show.tune import Tune, tune

_BY_KIND: dict[EventKind, Scene] = {
    "planted": duel.planted,
    "begun": duel.begun,
    "gave": duel.gave,
    "passed": duel.passed,
    "round_won": duel.round_won,
    "duel_won": duel.duel_won,
    "placed": crossing.placed,
    "stepped": crossing.stepped,
    "stayed": crossing.stayed,
    "blocked": crossing.blocked,
    "discarded": crossing.discarded,
    "turn_ended": crossing.turn_ended,
    "home": crossing.home,
    "nightfall": crossing.nightfall,
    "proposed": table.proposed,
    "picked": table.picked,
    "started": table.started,
    "woke": table.woke,
    "opened": table.opened,
    "matched": table.matched,
    "undone": table.undone,
    "put_away": table.put_away,
    "brought_back": table.brought_back,
    "noted": table.noted,
    "kind_done": table.kind_done,
    "called": table.called,
    "hinted": owl.hinted,
}
REWIND_SECONDS = 1.0  # at least, so that a child can follow what goes back where
_MOVES_NO_PIECE = ("begun", "blocked", "turn_ended")  # so undo has nothing to show of them


def scene_for(event: Event) -> Scene:
    match event.kind:
        case "turned":
            return duel.TREES[event.piece or "empty"]
        case "revealed":
            return crossing.CARDS[event.piece or "joker"]
        case "refused":
            return table.REFUSALS[event.signal or "put_back"]
    return _BY_KIND[event.kind]


@dataclass(frozen=True)
class TimedScene:
    """A scene at its time."""

    scene: Scene
    stage: SceneInput
    backwards: bool = False
    start: float = 0.0
    stretch: float = 1.0  # of the scene and its tune

    @property
    def seconds(self) -> float:
        return self.stretch * max(self.scene.seconds, REWIND_SECONDS * self.backwards)

    @property
    def end(self) -> float:
        return self.start + self.seconds

    @cached_property
    def tune(self) -> Tune:
        notes = self.scene.notes
        text = notes if isinstance(notes, str) else notes(self.stage)
        return tune(text, self.backwards, self.stretch)

    def share(self, now: float) -> float:
        played = min(1.0, max(0.0, (now - self.start) / self.seconds))
        return 1 - played if self.backwards else played


def acts_for(stage: SceneInput) -> Iterator[TimedScene]:
    yield TimedScene(scene_for(stage.event), stage)
    if stage.view.owl.watching and in_vain(stage.event):
        yield TimedScene(owl.tried_before, stage)
    for event in stage.event.of:
        scene = scene_for(event)
        if not scene.finale and event.kind not in _MOVES_NO_PIECE:
            yield TimedScene(scene, replace(stage, event=event), backwards=True)


def in_sequence(acts: Iterable[TimedScene], start: float, stretch: float) -> list[TimedScene]:
    timed = []
    for act in acts:
        timed.append(replace(act, start=start, stretch=stretch))
        start = timed[-1].end
    return timed
