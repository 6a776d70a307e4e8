from companion.enrolment import tasks
from companion.enrolment.job import Check
from companion.enrolment.piles import Name, Pile
from companion.games import GAMES
from companion.games.crossing.rules import CARDS
from companion.games.duel.rules import TREES
from tests.table import BUS_PASS, LONG_FOREST, UIDS, Players
from web.table.pieces.words import describe


def told_apart(table, task, pieces, *arguments):
    """The pieces that show, on the page or at the table, otherwise than the last one does."""
    job = table.start_enrolment(task, *arguments)
    shown = {}
    for piece in pieces:
        table.touch(piece)
        shown[piece] = describe(job, table.table), table.view.cue.events
    return [piece for piece in pieces if shown[piece] != shown[pieces[-1]]]


def test_every_piece_is_named(table):
    job = table.start_enrolment(Check)
    for piece in GAMES.pieces:
        table.touch(piece)
        assert (table.cue, job.remark.name.piece) == (["noted"], piece)


def test_a_bus_pass_is_no_piece_and_leaves_no_trace(table):
    job = table.start_enrolment(Check)
    table.touch(BUS_PASS)
    assert (table.refusal, job.remark.name) == ("not_a_piece", None)
    assert BUS_PASS not in repr(
        (vars(job), table.views, list(table.store.file.connection.iterdump()))
    )


def test_trees_in_the_forest_are_all_alike(table):
    table.start_duel()
    table.touch("basket-4", "hunter-1")
    assert told_apart(table, Check, TREES) == ["basket-4"]
    assert told_apart(table, tasks.replace, TREES, Pile("wolf")) == ["basket-4"]


def test_cards_that_nobody_has_seen_are_all_alike():
    rail = Players(slots=7)
    rail.start_crossing(LONG_FOREST)
    rail.lay_five("poppy-1", "lake-1", "lake-2", "lake-3", "joker-1")
    rail.press("go", "go")
    assert rail.by_hand("discard meadow-1") == "ok"
    assert told_apart(rail, Check, CARDS) == ["poppy-1"]
    assert told_apart(rail, tasks.replace, CARDS, Pile("lake")) == ["poppy-1"]


def test_the_other_box_is_named_during_a_game_and_all_after_it(table):
    table.start_duel()
    job = table.start_enrolment(Check)
    table.touch("joker-2")
    assert job.remark.name == Name("crossing", "joker", "joker-2")
    table.press("go")
    table.hold("go")
    assert len(told_apart(table, Check, TREES)) == len(TREES) - 1
    assert table.store.stickers() == UIDS
