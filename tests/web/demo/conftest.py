import pytest

from companion.games.crossing import dealer as cards
from companion.games.crossing.rules import CARDS
from companion.games.duel import dealer as trees
from companion.games.duel.rules import TREES
from tests.web.demo.visitor import Visitor


@pytest.fixture
def stump():
    return Visitor("stump")


@pytest.fixture
def rail():
    return Visitor("rail")


@pytest.fixture
def stack(monkeypatch):
    """Replaces the shuffle: these pieces come first, and the others as they lie in the box."""

    def stack(*first):
        for dealer, box in ((cards, CARDS), (trees, TREES)):
            order = tuple(piece for piece in dict.fromkeys((*first, *box)) if piece in box)
            monkeypatch.setattr(dealer, "shuffled", lambda _pieces, _seed, order=order: order)

    return stack
