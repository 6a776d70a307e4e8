import pytest

from tests.firmware.whole_table import WholeTable


@pytest.fixture
def duel():
    """On the Stump, with the trees dealt."""
    table = WholeTable()
    table.start_duel()
    return table


@pytest.fixture
def crossing():
    """On the Rail, with no card laid."""
    table = WholeTable.rail()
    table.start_crossing()
    return table


@pytest.fixture
def opened(crossing):
    """Five cards lie on the Rail, and lifting the first would reveal it."""
    crossing.place_five("lake-1", "lake-2", "meadow-1", "meadow-2", "poppy-1")
    crossing.press("go")
    assert crossing.view.prompt.kind == "reveal"
    return crossing
