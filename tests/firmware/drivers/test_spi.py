import sys
from unittest import mock

import pytest
from gpiozero import DigitalOutputDevice
from gpiozero.pins.mock import MockFactory

from firmware.drivers.spi import SelectedSpi, open_spi
from tests import needs


@pytest.fixture
def select():
    with DigitalOutputDevice(4, active_high=False, pin_factory=MockFactory()) as line:
        yield line


@pytest.fixture
def port(monkeypatch):
    """Has just the attributes of the real spidev's class, so a wrong name fails."""
    port = mock.Mock(spec_set=dir(needs.module("spidev", install="pip install spidev").SpiDev))
    monkeypatch.setitem(sys.modules, "spidev", mock.Mock(SpiDev=lambda: port))
    return port


def test_the_chip_is_selected_for_just_the_transfer(select):
    bus = mock.Mock(xfer2=lambda data: [select.is_active, *data])
    assert SelectedSpi(bus, select).xfer2([7]) == [True, 7]
    assert not select.is_active


def test_a_failed_transfer_frees_the_bus_for_the_others(select):
    bus = mock.Mock(**{"xfer2.side_effect": OSError("gone")})
    with pytest.raises(OSError, match="gone"):
        SelectedSpi(bus, select).xfer2([7])
    assert not select.is_active


def test_the_real_bus_is_opened_in_the_chips_mode(port):
    assert open_spi(0, 1, 1_000_000) is port
    port.open.assert_called_once_with(0, 1)
    assert (port.mode, port.max_speed_hz) == (0, 1_000_000)


def test_a_bus_that_refuses_its_speed_is_closed_again(port):
    type(port).max_speed_hz = mock.PropertyMock(side_effect=OSError("too fast"))
    with pytest.raises(OSError, match="too fast"):
        open_spi(0, 0, 10**9)
    port.close.assert_called_once_with()
