import pytest

from tests.table import Players


@pytest.fixture
def table():
    return Players()


@pytest.fixture
def blank():
    """Fresh from the workshop."""
    return Players(set_up=False)
