import pytest

from tests.companion.store.family import Family


@pytest.fixture
def family(tmp_path):
    """In a Duel, with one game behind it."""
    family = Family(tmp_path)
    yield family
    family.tables.close()
