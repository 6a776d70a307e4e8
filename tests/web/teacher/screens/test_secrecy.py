"""Two tables whose deals differ only in what is hidden must answer alike."""

import re

import pytest

from companion.games import GAMES
from companion.games.crossing import dealer as cards
from companion.games.crossing.rules import CARDS
from companion.games.duel import dealer as trees
from companion.games.duel.rules import TREES
from tests.web.teacher.screens.service import Service, play_out


def dealt(monkeypatch, game, order):
    """A tablet that notes every reply, at a table that deals in this order."""
    for dealer in (cards, trees):
        monkeypatch.setattr(dealer, "shuffled", lambda pieces, _: sorted(pieces, key=order.index))
    (tablet,) = Service().seat(game=game)
    tablet.replies = []
    note = [lambda reply: tablet.replies.append(reply.read().decode())]
    tablet.http.event_hooks = {"response": note}
    return tablet


def swapped(order, first, second):
    return [{first: second, second: first}.get(piece, piece) for piece in order]


def try_everything(tablet):
    for action in ("plant", "turn", "give", "lay"):
        for at in range(len(TREES)):
            assert tablet.tap(action, at) == "not_now"


def test_a_seat_learns_nothing_of_the_other_seats_trees(monkeypatch):
    def fox_sees(order):
        tablet = dealt(monkeypatch, "duel", order)
        tablet.tap("deal")
        tablet.uncover()
        tablet.tap("turn", TREES.index("basket-1"))
        tablet.tap("turn", TREES.index("wolf-2"))
        tablet.uncover()
        for place in set(range(len(TREES))) - {0, 1, 2}:
            assert tablet.tap("give", place) == "not_now"
        assert tablet.tap("give", 0) == "ok"
        return tablet.replies

    assert fox_sees(TREES) == fox_sees(swapped(TREES, "basket-4", "empty-1"))


@pytest.mark.parametrize(("game", "order"), [("duel", TREES), ("crossing", CARDS)])
def test_nothing_shows_while_the_cover_is_down(monkeypatch, game, order):
    def everyone_sees(order):
        tablet = dealt(monkeypatch, game, order)
        tablet.tap("deal")
        try_everything(tablet)
        return tablet.replies[:], tablet.uncover()

    (public, hand), (other_public, other_hand) = everyone_sees(order), everyone_sees(order[::-1])
    assert public == other_public
    assert hand != other_hand


def test_a_laid_card_is_not_told_again(monkeypatch):
    def after_laying(order):
        tablet = dealt(monkeypatch, "crossing", order)
        tablet.uncover()
        tablet.replies.clear()
        tablet.tap("lay", 7)
        for _ in range(4):
            tablet.tap("lay", tablet.uncover()["choices"][0])
        tablet.tap("reveal")
        return tablet.replies

    assert after_laying(CARDS) == after_laying(swapped(CARDS, "lake-1", "jump-3"))


@pytest.mark.parametrize("game", ["duel", "crossing"])
def test_no_reply_names_a_piece_or_the_shuffle(service, game):
    (tablet,) = service.seat(game=game)
    replies = []
    tablet.http.event_hooks = {"response": [lambda reply: replies.append(reply.read().decode())]}
    tablet.http.get(tablet.path)
    play_out(tablet)
    secrets = [*GAMES.pieces, service.runner.round.sittings[tablet.id].shuffle]
    assert len(replies) > 10
    assert re.findall("|".join(secrets), "".join(replies)) == []
