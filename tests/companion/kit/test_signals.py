from typing import get_args

from companion.kit.signals import signals
from companion.model.events import Signal
from companion.show.colours import DARK

SHOWN = [signal for row in signals().values() for signal in row]


def test_the_guide_pictures_every_refusal():
    assert {name.replace("_", "-") for name in get_args(Signal)} <= {s.picture for s in SHOWN}


def test_every_ring_is_lit_and_no_two_are_the_same():
    assert all(set(signal.leds) - {DARK} for signal in SHOWN)
    assert len({tuple(signal.leds) for signal in SHOWN}) == len(SHOWN)
