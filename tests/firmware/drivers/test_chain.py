import pytest

from firmware.drivers.chain import Chain
from firmware.wiring import Wiring, demo_wiring
from firmware.wiring.parts import ForestWiring, LightWiring, RingWiring, SunsetWiring


def along_the_wire(wiring):
    """Which LED of which zone each place on the chain shows."""
    frame = {zone: [(zone, n) for n in range(count)] for zone, count in wiring.led_counts.items()}
    chain = Chain(wiring)
    assert chain.unthread(chain.thread(frame)) == frame
    return chain.thread(frame)


def indices(zone, **lights):
    return [n for _, n in along_the_wire(Wiring(lights=LightWiring(chain=(zone,), **lights)))]


def test_the_ring_comes_first_so_that_a_shorter_chain_works():
    zones = [zone for zone, _ in along_the_wire(demo_wiring("rail"))]
    assert zones == ["stump"] * 16 + ["sunset"] * 30 + ["forest"] * 64 + ["slots"] * 7


def test_the_zones_follow_the_order_of_the_chain():
    leds = along_the_wire(Wiring(lights=LightWiring(chain=("forest", "stump"))))
    assert leds[63:65] == [("forest", 63), ("stump", 0)]
    assert len(leds) == 80


# The forest:  0 1 2
#              3 4 5
@pytest.mark.parametrize(
    ("corner", "along", "serpentine", "expected"),
    [
        ("north-west", "rows", False, [0, 1, 2, 3, 4, 5]),
        ("north-west", "rows", True, [0, 1, 2, 5, 4, 3]),
        ("north-east", "rows", True, [2, 1, 0, 3, 4, 5]),
        ("south-west", "rows", False, [3, 4, 5, 0, 1, 2]),
        ("north-west", "columns", False, [0, 3, 1, 4, 2, 5]),
        ("south-east", "columns", True, [5, 2, 1, 4, 3, 0]),
    ],
)
def test_a_matrix_may_be_wired_any_way(corner, along, serpentine, expected):
    forest = ForestWiring(3, 2, first_corner=corner, along=along, serpentine=serpentine)
    assert indices("forest", forest=forest) == expected


def test_the_ring_turns_until_its_first_light_is_under_the_lake():
    assert indices("stump", stump=RingWiring(5, lake_led=3)) == [3, 4, 0, 1, 2]
    assert indices("stump", stump=RingWiring(5, lake_led=3, clockwise=False)) == [2, 1, 0, 4, 3]


def test_a_strip_may_be_fed_from_its_other_end():
    assert indices("sunset", sunset=SunsetWiring(3, reversed=True)) == [2, 1, 0]
