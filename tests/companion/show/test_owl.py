from msgspec.structs import replace

from companion.games.crossing.led_map import LedMap
from companion.model.view import Cue, Owl
from companion.show.colours import OWL
from tests.companion.show.games import a_hint
from tests.companion.show.watching import ALL_LIGHTS, answering, film, melody, still
from tests.table import Players


def test_the_owls_way_stays_lit_up_to_home():
    view = a_hint()[-1]
    woods = LedMap(view.options, view.state.pawn, ALL_LIGHTS)
    way = {led for spot in view.owl.advice.way[:-1] for led in woods.leds_of(spot)}
    assert way
    assert {led for led, colour in enumerate(still(view)["forest"]) if colour == OWL} == way


def test_an_old_tree_gets_a_hoot_only_from_an_owl_that_was_asked():
    table = Players()
    table.start_duel()
    table.touch("empty-1", "empty-1")
    before, after = table.views[-2:]
    plain = melody(film(answering(before, after), 0))
    watched = melody(film(answering(before, replace(after, owl=Owl(watching=True))), 0))
    assert watched[:-2] == plain


def test_a_replay_takes_the_lights_and_gives_them_back_in_silence():
    table = Players()
    table.start_duel()
    table.touch("basket-4")
    step = replace(table.view, cue=Cue(-1, table.view.cue.events))
    table.hold("go")
    replaying = replace(table.view, replay=step)
    assert still(replaying) == still(step) != still(table.view)
    show = answering(table.view, replaying)
    assert melody(film(show, 0))
    show.update(table.view, 20)
    assert not melody(film(show, 20))
