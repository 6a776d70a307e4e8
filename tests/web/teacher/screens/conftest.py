import pytest

from tests.web.teacher.screens.service import Service


@pytest.fixture
def service():
    return Service()
