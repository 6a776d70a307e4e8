"""A table where a sticker dies plays beside one where none does, and must see the same game."""

import random

import pytest

from companion.enrolment import tasks
from companion.enrolment.piles import Pile, has_dot
from companion.games.crossing.rules import CARDS
from companion.games.duel.controls import _allows
from companion.games.duel.rules import TREE_COUNTS, TREES
from companion.model.pieces import kind_of, other
from tests.table import LONG_FOREST, UIDS, Players

FRESH = "04f0000000aa01"
ENDLESS_FOREST = ("H", "", *("o-o-o", "| | |") * 20, "o-S-o")


class Twins:
    """The grown-up tells the unlucky table the dead piece's picture, and never its number."""

    def __init__(self, has_spare, marked=False, **build):
        self.lucky, self.unlucky = self.both = Players(**build), Players(**build)
        self.has_spare, self.marked = has_spare, marked
        self.dead, self.mended = None, False
        self.each("configure", marked_sets=marked)

    def each(self, action, *arguments, **named):
        for table in self.both:
            getattr(table, action)(*arguments, **named)

    def play(self, piece, space=None):
        self._show(self.lucky, piece, space)
        table, pile = self.unlucky, Pile(kind_of(piece), has_dot(piece) if self.marked else None)
        if piece != self.dead:
            self._show(table, piece, space)
        elif not self.has_spare:
            assert bool(tasks.spaces_for_unread(table.table, pile)) == bool(space)
            table.play_unread(pile, space)
        else:
            if not self.mended:
                table.start_enrolment(tasks.replace, pile)
                table.touch(FRESH)
                self.mended = True
            self._show(table, FRESH, space)
        assert self.lucky.refusal is None
        assert (table.state, table.cue) == (self.lucky.state, self.lucky.cue)

    @staticmethod
    def _show(table, uid, space):
        table.lay(uid, space) if space else table.touch(uid)


def play_duel(twins, chance, dies_after):
    twins.each("start_duel", first_move=None)
    for move in range(10_000):
        if (duel := twins.lucky.position) is None:
            return
        if duel.phase == "plant":
            twins.each("press", "go")
            facing = {}
            for pile in map(Pile, TREE_COUNTS):
                trees = (
                    pile.pieces if twins.marked else chance.sample(pile.pieces, len(pile.pieces))
                )
                facing |= {tree: "ab"[2 * n // len(trees)] for n, tree in enumerate(trees)}
            continue
        standing = [tree for tree in TREES if tree not in duel.held]
        if duel.phase == "give":
            baskets = [tree for tree in standing if kind_of(tree) == "basket"]
            tree = chance.choice([b for b in baskets if facing[b] == duel.mover] or baskets)
        else:
            tree = chance.choice([t for t in standing if facing[t] == other(duel.mover)])
        if not _allows(duel, f"{duel.phase} {tree}"):  # no basket faces the wolf's player
            twins.each("hold", "go")
            return
        facing[tree] = duel.mover
        if move >= dies_after:
            twins.dead = twins.dead or tree
        twins.play(tree)


def play_crossing(twins, chance, dies_after):
    twins.each("start_crossing", ENDLESS_FOREST)
    deck, on_rail = chance.sample(CARDS, len(CARDS)), bool(twins.lucky.view.rail)
    twins.dead = twins.dead or deck[dies_after]
    while (crossing := twins.lucky.position) is not None:
        if crossing.phase == "plan" and on_rail:
            twins.play(deck.pop(0), space=len(crossing.face_down) + 1)
        elif twins.lucky.prompt in ("lay_blind", "reveal") and not on_rail:
            twins.play(deck.pop(0))
        else:
            twins.each("press", "go")
            if on_rail and (not twins.lucky.state.face_down or twins.lucky.state.result):
                for space in range(1, 6):
                    twins.each("lift", space)
    assert twins.unlucky.state == twins.lucky.state


@pytest.mark.parametrize("has_spare", [True, False])
@pytest.mark.parametrize("marked", [True, False])
def test_a_duel_goes_on_and_so_does_the_next(has_spare, marked):
    for seed in range(4):
        twins, chance = Twins(has_spare, marked), random.Random(seed)
        play_duel(twins, chance, dies_after=2 + seed * 3)
        play_duel(twins, chance, dies_after=0)
        assert twins.dead


@pytest.mark.parametrize("has_spare", [True, False])
@pytest.mark.parametrize("slots", [0, 7])
def test_a_crossing_goes_on_and_so_does_the_next(has_spare, slots):
    for seed in range(3):
        twins, chance = Twins(has_spare, slots=slots), random.Random(seed)
        play_crossing(twins, chance, dies_after=seed * 7)
        play_crossing(twins, chance, dies_after=0)


def test_the_chain_ends_at_the_dead_sticker_even_across_restarts(table):
    table.start_crossing(LONG_FOREST)
    table.start_enrolment(tasks.replace, Pile("lake"))
    table.touch(FRESH, FRESH)
    for number in range(1, 13):
        table.restart()
        table.press("go")
        table.touch(f"lake-{number}")
    stickers = table.table.stickers.snapshot()
    assert table.state.result == "won"
    assert set(stickers.uids.values()) == {*UIDS.values(), FRESH} - {UIDS["lake-13"]}
    assert stickers.loose == {}


def test_a_card_that_dies_face_down_is_turned_up_by_go_or_by_its_fresh_sticker(rail):
    rail.start_crossing(LONG_FOREST)
    rail.lay_five("lake-5", "lake-9", "lake-2", "lake-3", "lake-4")
    rail.lift(1)
    rail.lift(2)
    rail.press("go", "go")
    rail.start_enrolment(tasks.replace, Pile("lake"))
    rail.touch(FRESH)
    rail.lay(FRESH, 2)
    assert rail.view.rail[1] == "next"
    rail.lift(2)
    assert rail.moves[5:] == ["reveal", "reveal lake-9"]


def test_a_piece_that_was_played_without_a_sticker_gets_one_with_a_single_touch(table):
    table.start_duel("begin")
    table.play_unread(Pile("hunter"))
    table.hold("go")
    assert len(tasks.missing(table.table)) == 1
    job = table.start_enrolment(tasks.replace, Pile("hunter"))
    table.touch(FRESH)
    assert (job.finished, tasks.missing(table.table)) == (True, [])


def test_a_sticker_that_was_given_up_by_mistake_finds_its_way_back(table):
    table.start_crossing(LONG_FOREST)
    table.play_unread(Pile("jump"))
    table.press("undo")
    table.hold("go")
    table.touch("jump-2", "jump-1", "jump-3")
    stickers = table.table.stickers.snapshot()
    assert (set(stickers.uids.values()), stickers.loose) == (set(UIDS.values()), {})
