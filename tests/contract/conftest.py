import pytest

from companion.games import GAMES


@pytest.fixture(params=GAMES, ids=lambda game: game.id)
def game(request):
    return request.param
