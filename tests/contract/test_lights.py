import pytest

from companion.model.lights import Zones
from tests.companion.show.flashes import most_flashes
from tests.companion.show.watching import ALL_LIGHTS, RING_ONLY, answering, film, lit, melody, still
from tests.contract.toddler import played, views_of

FEW_LEDS = Zones(forest=9, forest_columns=3, sunset=6, stump=8, slots=7)


def changes(game):
    """The views before and after one cue of each kind."""
    found = {}
    for table in played(game):
        for before, after in zip(table.views, table.views[1:], strict=False):
            if after.cue and after.cue != before.cue:
                events = (*after.cue.events, *after.cue.events[0].of)
                found[tuple((e.kind, e.piece, e.signal) for e in events)] = before, after
    return found


def test_every_cue_sounds_and_stays_within_three_flashes_a_second_before_the_limiter(game):
    for kind, (before, after) in changes(game).items():
        moments = film(answering(before, after, FEW_LEDS), 0)
        assert melody(moments), kind
        times = [moment.time for moment in moments]
        for zone in moments[0].frame:
            for colours in set(zip(*(moment.frame[zone] for moment in moments), strict=True)):
                linear = [tuple((level / 255) ** 2.2 for level in colour) for colour in colours]
                assert most_flashes(times, linear) <= 3, (kind, zone)


@pytest.mark.parametrize(
    "zones", [ALL_LIGHTS, RING_ONLY, Zones(1, 1, 1, 1, 1), Zones(0, 0, 0, 0, 0)]
)
def test_every_build_gets_whole_frames(game, zones):
    lengths = {zone: len(leds) for zone, leds in zones.dark().items()}
    for before, after in changes(game).values():
        show = answering(before, after, zones)
        for frame in map(show.frame, (0.0, 0.2, 0.5, 1.0, 2.0, 4.0)):
            assert {zone: len(leds) for zone, leds in frame.items()} == lengths
            levels = {level for leds in frame.values() for colour in set(leds) for level in colour}
            assert all(type(level) is int and 0 <= level <= 255 for level in levels)


def test_the_ring_shows_every_prompt(game):
    for view in {view.prompt: view for view in views_of(game)}.values():
        assert lit(still(view, RING_ONLY)["stump"]), view.prompt
