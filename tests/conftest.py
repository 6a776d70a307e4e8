import pytest

from companion import wall_clock


@pytest.fixture(autouse=True)
def untold_clock(monkeypatch, tmp_path_factory):
    """No test inherits the date that another one's browser has told."""
    marker = tmp_path_factory.getbasetemp() / "synchronized"
    monkeypatch.setattr(wall_clock, "SYNCHRONISED", marker)
    yield
    marker.unlink(missing_ok=True)
    wall_clock.wall_clock.__init__()
