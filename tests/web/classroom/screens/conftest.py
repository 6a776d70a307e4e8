import pytest

from tests.web.classroom.screens.service import Service


@pytest.fixture
def service():
    return Service()
