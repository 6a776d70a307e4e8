"""The full count takes most of a minute: run it with WOODLIGHT_TRIALS=20."""

from functools import partial
from random import Random

from tests.firmware.drivers.wired import Scan, sticker
from tests.trials import times

TOUCHES = times(500)


def test_5_percent_dropped_and_1_percent_garbled_miss_double_and_invent_no_touch():
    scan, random = Scan(seed=1, drop=0.05, garble=0.01), Random(1)
    lay = scan.chips["stump"].lay
    box = [sticker(number) for number in range(70)]
    played = []
    for _ in range(TOUCHES):
        piece = random.choice(box)
        again = played[-1:] == [piece]
        moment = random.uniform(1.05, 1.3) if again else random.uniform(0, 0.12)
        for _ in range(2 if random.random() < 0.05 else 1):  # now and then, a hand wobbles
            lifted = moment + random.uniform(0.12, 0.18)
            scan.clock.after(moment, partial(lay, [piece]))
            scan.clock.after(lifted, partial(lay, []))
            moment = lifted + random.uniform(0.02, 0.5)
        scan.wait(lifted)
        played.append(piece)
    scan.wait(1)
    assert [each.uid for each in scan.inputs] == [piece.hex() for piece in played]
    assert scan.reports == []
