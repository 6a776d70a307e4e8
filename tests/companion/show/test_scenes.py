from functools import cache
from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace

from companion.games import GAMES
from companion.model.events import Event, Rank, Signal
from companion.model.lights import SceneInput, Zones
from companion.model.settings import LightSettings, Settings
from companion.model.view import Cue
from companion.show.limiter import SafetyLimiter
from companion.show.script import acts_for
from companion.show.table_scenes import SCENES
from companion.show.tune import tune
from tests.companion.show.flashes import most_flashes
from tests.companion.show.games import OPEN_FOREST, cues, name_of
from tests.companion.show.watching import (
    ALL_LIGHTS,
    RING_ONLY,
    answering,
    brightest,
    film,
    grey,
    lit,
    melody,
    still,
)
from tests.table import Players


def alone(view, event):
    return replace(view, cue=Cue(-1, (replace(event, of=()),)))


def seconds(view):
    stages = (SceneInput(event, view, ALL_LIGHTS, None) for event in view.cue.events)
    return sum(act.seconds for stage in stages for act in acts_for(stage, GAMES.shown_in(view)))


@cache
def examples():
    """A real view for each scene, with a cue of that one event."""
    views = {name_of(e): alone(view, e) for _, view in cues() for e in view.cue.events}
    for name, view in views.items():  # from one seat, so that its place tells no scenes apart
        if view.cue.events[0].seat:
            views[name] = alone(view, replace(view.cue.events[0], seat="a"))
    return views


@cache
def kinds_of_cue():
    def kind(cue):
        return tuple((name_of(e), e.side, e.seat, *map(name_of, e.of)) for e in cue.events)

    return list({kind(after.cue): (before, after) for before, after in cues()}.values())


def playing(view, zones=ALL_LIGHTS):
    return answering(replace(view, cue=None), view, zones)


def test_the_sample_games_meet_every_scene():
    keys = {*SCENES, *(key for game in GAMES for key in game.lights.scenes)}
    assert examples().keys() == {*(key.split()[-1] for key in keys), *get_args(Signal)}


@pytest.mark.parametrize("leds", [12, 16])
def test_every_scene_has_its_own_motion_on_the_ring_even_without_colour(leds):
    def shapes(view):
        show, length = playing(view, Zones(0, 0, 0, leds, 0)), seconds(view)
        greys = [grey(c) for step in range(12) for c in show.frame(length * step / 12)["stump"]]
        return [level > max(greys) / 2 for level in greys]

    films = {name: shapes(view) for name, view in examples().items()}
    for first, second in combinations(films, 2):
        differing = sum(a != b for a, b in zip(films[first], films[second], strict=True))
        assert differing >= 12, (first, second)


def test_every_scene_has_its_own_tune_within_the_buzzers_range():
    tunes = [melody(film(playing(view, RING_ONLY), 0, 6)) for view in examples().values()]
    assert len(set(tunes)) == len(tunes)
    assert all(pitches and 220 <= min(pitches) <= max(pitches) <= 3520 for pitches in tunes)


def test_calm_mode_keeps_every_tune():
    for name, view in examples().items():
        calm = replace(view, settings=Settings(lights=LightSettings(calm=True)))
        usual, slow = (melody(film(playing(each, RING_ONLY), 0, 8)) for each in (view, calm))
        assert (slow[0], slow[-1]) == (usual[0], usual[-1]), name
        assert len(slow) >= len(usual), name  # a slower glide has more steps


def test_no_tune_outlasts_its_scene():
    longest = [Event("turn_ended", player=6), Event("home", rank="expert")]
    for view in [*examples().values(), *(alone(examples()["home"], event) for event in longest)]:
        (act,) = acts_for(
            SceneInput(view.cue.events[0], view, ALL_LIGHTS, None), GAMES.shown_in(view)
        )
        assert act.tune.seconds <= act.scene.seconds + 1e-9, act.stage.event


def test_a_tune_is_read_from_its_text():
    notes = tune("A4:2 - A5~A6:4")
    assert [notes.at(time) for time in (0.1, 0.2, 0.25, 0.54, 0.6)] == [440, None, 880, 1760, None]
    assert tune("A4:2 - A5~A6:4", backwards=True).at(0) == 1760


@pytest.mark.parametrize("zones", [ALL_LIGHTS, RING_ONLY])
def test_a_verdict_shows_and_sounds_in_its_very_first_frame(zones):
    for before, after in kinds_of_cue():
        show = answering(None, before, zones)
        show.felt("stump", 50.0)
        glow = show.frame(50.01)["stump"]
        show.update(after, 50.01)
        first = show.frame(50.01)["stump"]
        assert lit(first), after.cue
        assert first not in (glow, still(before, zones)["stump"]), after.cue
        assert show.tone(50.01), after.cue


@pytest.mark.parametrize("zones", [ALL_LIGHTS, RING_ONLY])
def test_the_scenes_keep_the_flash_limit_with_no_help_from_the_guard(zones):
    faults = set()
    for before, after in kinds_of_cue():
        show, limiter = answering(None, before, zones), SafetyLimiter(1, 2.2, 100_000)
        moments = film(show, 49.0)
        show.felt("stump", 50.0)
        moments += film(show, 50.0, until=50.03)
        show.update(after, 50.03)
        moments += film(show, 50.03, until=50.03 + seconds(after) + 1)
        name = " ".join(map(name_of, (*after.cue.events, *after.cue.events[0].of)))
        for moment in moments:
            limiter.apply(moment.frame, moment.time)
            if not limiter.settled:
                faults.add(f"held back: {name}")
        times = [moment.time for moment in moments]
        for zone in moments[0].frame:
            for colours in set(zip(*(moment.frame[zone] for moment in moments), strict=True)):
                linear = {c: tuple((level / 255) ** 2.2 for level in c) for c in set(colours)}
                if most_flashes(times, [linear[colour] for colour in colours]) > 3:
                    faults.add(f"too many flashes on {zone}: {name}")
    assert not faults


@pytest.mark.parametrize(
    "zones",
    [
        Zones(0, 0, 0, 0, 0),
        Zones(1, 1, 1, 1, 1),
        Zones(5, 8, 2, 2, 3),
        Zones(30, 7, 9, 7, 12),
        Zones(12, 1, 11, 5, 0),
        Zones(256, 16, 61, 60, 9),
    ],
)
def test_zones_of_any_length_get_whole_frames_of_real_colours(zones):
    lengths = {zone: len(leds) for zone, leds in zones.dark().items()}
    for before, after in kinds_of_cue():
        show, length = answering(before, after, zones), seconds(after)
        for step in range(13):
            frame = show.frame(length * step / 11)
            assert {zone: len(leds) for zone, leds in frame.items()} == lengths
            levels = {level for leds in frame.values() for c in set(leds) for level in c}
            assert all(type(level) is int and 0 <= level <= 255 for level in levels)


@pytest.mark.parametrize("signal", get_args(Signal))
def test_a_refusal_depends_on_its_signal_and_never_on_its_code(signal):
    first, second = (
        film(playing(alone(examples()["gave"], Event("refused", code=code, signal=signal))), 0, 1.2)
        for code in ("not_yours_to_give", "unknown_piece")
    )
    assert first == second


def test_a_noted_sticker_is_over_before_the_next_and_sounds_like_no_refusal():
    def heard(name):
        return melody(film(playing(examples()[name]), 0))

    assert seconds(examples()["noted"]) + seconds(examples()["kind_done"]) <= 1
    assert min(heard("noted")) > max(max(heard(signal)) for signal in get_args(Signal))
    assert len(heard("kind_done")) >= 3 * len(heard("noted"))


def test_a_rank_is_counted_out_in_hazelnuts_and_in_notes():
    views = [alone(examples()["home"], Event("home", rank=rank)) for rank in get_args(Rank)]
    rings = [playing(view).frame(seconds(view) - 0.01)["stump"] for view in views]
    arcs = [sum(any(leds[n]) and not any(leds[n - 1]) for n in range(16)) for leds in rings]
    assert arcs == [1, 2, 3, 4]
    assert [len(melody(film(playing(view, RING_ONLY), 3.1))) for view in views] == [1, 2, 3, 4]


def test_pirouette_waits_for_her_card_and_undo_walks_her_back():
    players, zones = Players(), Zones(16, 4, 0, 12, 0)
    players.start_crossing(OPEN_FOREST)
    players.touch("poppy-1")
    players.press("undo")
    started, stepped, undone = players.views[-3:]

    def path(show, landing):
        return [brightest(show.frame(time)["forest"]) for time in (0.5, landing, 9.0)]

    assert path(answering(started, stepped, zones), 1.0) == [[13], [12], [12]]
    assert path(answering(stepped, undone, zones), 1.6) == [[12], [13], [13]]


def test_undo_shows_the_tree_to_turn_back():
    players = Players()
    players.start_duel()
    players.touch("hunter-3")
    players.press("undo")
    turned, undone = players.views[-2:]
    assert answering(turned, undone).frame(1.0)["forest"] == still(turned)["forest"]
    assert still(undone)["forest"] != still(turned)["forest"]
