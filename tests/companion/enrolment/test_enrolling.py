import pytest

from companion.base.errors import Refused
from companion.enrolment import tasks
from companion.enrolment.job import EnrolmentRemark
from companion.enrolment.piles import Name, Pile, piles_of
from companion.games import GAMES
from companion.games.crossing.rules import CARDS
from companion.games.duel.rules import TREE_COUNTS, TREES
from tests.table import BUS_PASS, UIDS
from web.server.state import state_json

FRESH, FRESHER = "04f0000000aa01", "04f0000000aa02"
PHONE = "08a1b2c3"


def stickers_of(pieces):
    return {piece: UIDS[piece] for piece in pieces}


def test_seventy_touches_enrol_both_boxes_and_each_is_answered(blank):
    job = blank.start_enrolment(tasks.enrol)
    cues = []
    for piece in GAMES.pieces:
        assert (blank.prompt, piece in job.progress.pile.pieces) == ("show_pieces", True)
        blank.touch(piece)
        cues += blank.cue
    assert (cues[:7], cues.count("kind_done")) == (["noted"] * 5 + ["kind_done", "noted"], 10)
    assert (blank.store.stickers(), blank.prompt) == (UIDS, "idle")
    blank.table.stop_enrolment(blank.now)
    assert blank.view.cue is None, "the first page invites to play, with no word of the enrolment"
    shown = b"".join(map(state_json, blank.views)).decode()
    assert not [piece for piece, uid in UIDS.items() if piece in shown or uid in shown]


def test_one_box_is_enough(blank):
    blank.table.configure(boxes=("crossing",))
    job = blank.start_enrolment(tasks.enrol)
    blank.touch(*CARDS)
    assert (job.finished, blank.store.stickers()) == (True, stickers_of(CARDS))


def test_a_sticker_used_twice_is_refused_and_its_piece_named(blank):
    job = blank.start_enrolment(tasks.enrol)
    blank.touch("basket-1", "basket-2", "basket-1")
    assert (blank.refusal, job.remark.about) == ("sticker_taken", "counted_already")
    blank.touch(*TREES[2:6], "basket-2")
    assert job.remark == EnrolmentRemark("taken", Name("duel", "basket", "basket-2"))
    assert blank.store.stickers() == stickers_of(TREES[:6])


def test_a_hunter_that_got_among_the_baskets_can_be_moved_to_its_pile(blank):
    job = blank.start_enrolment(tasks.enrol)
    blank.touch(*TREES[:5], "hunter-1", "hunter-1")
    blank.tap(job, "insist")
    assert blank.store.stickers() == stickers_of([*TREES[:5], "hunter-1"])
    blank.tap(job, "undo")
    assert blank.store.piece_with(UIDS["hunter-1"]) == "basket-6"


def test_the_undo_button_takes_back_a_bus_pass_even_across_piles(blank):
    job = blank.start_enrolment(tasks.enrol)
    blank.touch(*TREES[:5], BUS_PASS)
    blank.press("undo")
    assert (blank.cue, job.progress.pile.kind, job.progress.done) == (["undone"], "basket", 5)
    assert blank.store.stickers() == stickers_of(TREES[:5])


def test_the_grown_ups_phone_is_not_enrolled(blank):
    blank.start_enrolment(tasks.enrol)
    blank.touch(PHONE)
    assert (blank.refusal, blank.store.stickers()) == ("not_a_piece", {})


def test_it_carries_on_where_the_plug_was_pulled(blank):
    blank.start_enrolment(tasks.enrol)
    blank.touch(*GAMES.pieces[:8])
    blank.restart()
    progress = blank.start_enrolment(tasks.enrol).progress
    assert (progress.pile.kind, progress.done, progress.size, progress.left) == ("hunter", 2, 4, 62)
    blank.touch(*GAMES.pieces[7:])
    assert blank.store.stickers() == UIDS


def test_a_box_that_lacks_a_piece_can_still_be_enrolled(blank):
    job = blank.start_enrolment(tasks.enrol)
    blank.touch(*GAMES.pieces[:5])
    blank.tap(job, "skip")
    blank.touch(*GAMES.pieces[6:])
    assert (job.finished, tasks.missing(blank.table)) == (True, ["basket-6"])


def test_a_pile_is_redone_all_at_once_and_the_survivors_keep_their_numbers(table):
    table.start_enrolment(tasks.redo, "hunter")
    table.touch("hunter-4", FRESH, FRESHER)
    assert table.store.stickers() == UIDS
    table.touch("hunter-2")
    assert table.store.stickers() == UIDS | {"hunter-1": FRESH, "hunter-3": FRESHER}
    table.press("undo")
    assert (table.store.stickers(), table.prompt) == (UIDS, "show_pieces")


def test_a_pile_that_is_redone_can_come_up_short_but_not_empty(table):
    job = table.start_enrolment(tasks.redo, "jump")
    table.tap(job, "skip")
    assert table.store.stickers() == UIDS
    table.touch("jump-3", "jump-1")
    table.tap(job, "skip")
    assert tasks.missing(table.table) == ["jump-2"]


def test_a_lost_pieces_number_is_found_from_the_survivors(table):
    table.start_enrolment(tasks.replace, Pile("jump"))
    table.touch("jump-3", "jump-1", FRESH)
    assert table.store.stickers() == UIDS | {"jump-2": FRESH}


def test_a_replacement_that_is_cut_short_replaces_one_sticker_and_erases_no_other(table):
    job = table.start_enrolment(tasks.replace, Pile("signpost"))
    table.touch("signpost-1")
    assert not job.can_skip
    table.touch(FRESH)
    table.tap(job, "skip")
    assert (job.finished, table.store.stickers()) == (True, UIDS)

    table.start_duel()
    table.touch(FRESH)
    kind_with = table.table.stickers.snapshot().kind_with
    signposts = [FRESH, *stickers_of(Pile("signpost").pieces).values()]
    assert (table.refusal, set(map(kind_with, signposts))) == (None, {"signpost"})


def test_a_piece_whose_number_is_known_is_replaced_with_one_touch(table):
    table.store.unenrol(["lake-7"])
    table.start_enrolment(tasks.replace, Pile("lake"))
    table.touch(FRESH)
    assert table.store.stickers() == UIDS | {"lake-7": FRESH}


def test_replacing_a_dotted_tree_takes_none_from_the_plain_ones(table):
    table.start_enrolment(tasks.replace, Pile("wolf", dotted=True))
    table.touch("wolf-2")
    assert table.refusal == "sticker_taken"
    table.touch(FRESH)
    assert table.store.stickers() == UIDS | {"wolf-1": FRESH}


@pytest.mark.parametrize("enrolled_before", [False, True])
def test_dotted_trees_are_dealt_to_the_first_seat(blank, enrolled_before):
    if enrolled_before:
        blank.store.enrol(UIDS)
        blank.start_enrolment(tasks.mark_sets)
    else:
        tasks.declare_marked(blank.table, True)
        blank.start_enrolment(tasks.enrol)
    for pile in piles_of(TREE_COUNTS, marked=True):
        blank.touch(*Pile(pile.kind).pieces[pile.dotted :: 2])  # the even numbers have the dots
    blank.start_duel(first_move=None)
    blank.press("go")
    blank.touch("basket-6")
    assert (blank.moves, blank.refusal) == (["deal"], "picture_visible")
    blank.touch("basket-1")
    assert blank.state.baskets == {"a": 1, "b": 0}


def test_sets_count_as_marked_only_once_every_tree_was_shown(table):
    with pytest.raises(Refused, match="needs_marking"):
        tasks.declare_marked(table.table, True)
    table.start_enrolment(tasks.mark_sets)
    table.touch(*TREES)
    assert table.view.settings.marked_sets
    table.press("undo")
    assert not table.view.settings.marked_sets


def test_nothing_is_renumbered_under_a_running_game(table):
    table.start_duel()
    with pytest.raises(Refused, match="game_running"):
        tasks.mark_sets(table.table)
    with pytest.raises(Refused, match="game_running"):
        tasks.redo(table.table, "wolf")
    job = table.start_enrolment(tasks.redo, "jump")
    table.touch("wolf-1")
    assert (job.remark.name, job.can_insist) == (Name("duel"), False)


@pytest.mark.parametrize(
    ("wolves", "cue"), [(["wolf-1", FRESH], "brought_back"), ([FRESH, FRESHER], "refused")]
)
def test_a_game_that_was_put_away_comes_back_unless_its_pieces_were_renumbered(table, wolves, cue):
    table.start_duel()
    table.hold("go")
    table.start_enrolment(tasks.redo, "wolf")
    table.touch(*wolves)
    table.restart()
    table.press("undo")
    assert (table.cue, len(table.store.games("home", limit=9))) == ([cue], 1)
