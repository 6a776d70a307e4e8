import pytest

from companion.base import clock


@pytest.fixture(autouse=True)
def untold_clock(monkeypatch, tmp_path_factory):
    """No test inherits the date that another one's browser has told."""
    marker = tmp_path_factory.getbasetemp() / "synchronized"
    monkeypatch.setattr(clock, "SYNCHRONISED", marker)
    yield
    marker.unlink(missing_ok=True)
    clock.wall_clock.__init__()
