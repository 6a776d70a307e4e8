import pytest

from firmware.drivers.buzzer import Buzzer
from firmware.emulator.rig import mock_pins


@pytest.mark.parametrize(
    ("asked", "hertz"), [(220, 220), (1046.5, 1046.5), (3520, 3520), (50, 220), (9000, 3520)]
)
def test_the_buzzer_spans_four_octaves(asked, hertz):
    pins = mock_pins()
    buzzer, pin = Buzzer(12, pins), pins.pin(12)
    assert (pin.frequency, pin.state) == (None, 0)
    buzzer.sound(asked)
    assert (pin.frequency, pin.state) == (hertz, 0.5)
    buzzer.sound(None)
    assert (pin.frequency, pin.state) == (None, 0)
