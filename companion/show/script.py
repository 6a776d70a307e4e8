"""Which scenes answer a cue, in which order, and when."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from companion.game_api import Game
from companion.model.events import Event
from companion.model.lights import Scene, SceneInput
from companion.show import table_scenes as table
from companion.show.tune import Tune, tune

REWIND_SECONDS = 1.0  # at least, so that a child can follow what goes back where


def scene_for(event: Event, game: Game | None) -> Scene:
    if event.kind == "refused":
        return table.REFUSALS[event.signal or "put_back"]
    own = game.lights.scenes if game else {}
    return own.get(f"{event.kind} {event.piece}") or own.get(event.kind) or table.SCENES[event.kind]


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


def acts_for(stage: SceneInput, game: Game | None) -> Iterator[TimedScene]:
    yield TimedScene(scene_for(stage.event, game), stage)
    if game is None:
        return
    if scene := game.lights.after(stage):
        yield TimedScene(scene, stage)
    for event in stage.event.of:
        scene = scene_for(event, game)
        if not scene.finale and event.kind not in game.lights.not_rewound:
            yield TimedScene(scene, replace(stage, event=event), backwards=True)


def in_sequence(acts: Iterable[TimedScene], start: float, stretch: float) -> list[TimedScene]:
    timed = []
    for act in acts:
        timed.append(replace(act, start=start, stretch=stretch))
        start = timed[-1].end
    return timed
