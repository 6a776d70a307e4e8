import pytest

from tests.table import Players


@pytest.fixture
def table():
    """The Stump."""
    return Players()


@pytest.fixture
def rail():
    return Players(slots=7)
