"""The job that does what a grown-up asks for, without spoiling a game that is running."""

from companion.base.errors import require
from companion.enrolment.enrolment import Enrolment, OnePiece, PileStep, Recount, StickerReplacement
from companion.enrolment.naming import running_box
from companion.enrolment.piles import BOX_OF, BOXES, Pile, piles_of
from companion.games.crossing.controls import lays_next
from companion.games.crossing.rules import Crossing
from companion.rules.pieces import PIECES, TREES, kind_of
from companion.table.table import Table


def missing(table: Table) -> list[str]:
    """The pieces that have no sticker, in the boxes that the family owns."""
    boxes, uids = table.view.settings.boxes, table.stickers.snapshot().uids
    return [piece for piece in PIECES if BOX_OF[kind_of(piece)] in boxes and piece not in uids]


def enrol(table: Table) -> Enrolment:
    bare = missing(table)
    piles = piles_of(BOX_OF, table.view.settings.marked_sets)
    return Enrolment(table, [PileStep(p, tuple(n for n in p.pieces if n in bare)) for p in piles])


def redo(table: Table, kind: str) -> Recount:
    """Raises `Refused` during that box's game, whose hidden pieces it would turn up."""
    require(running_box(table) != BOX_OF[kind], "game_running")
    return Recount(table, piles_of([kind], table.view.settings.marked_sets))


def mark_sets(table: Table) -> Recount:
    require(running_box(table) != "duel", "game_running")
    return Recount(table, piles_of(BOXES["duel"], marked=True), marks_sets=True)


def replace(table: Table, pile: Pile) -> Enrolment:
    """Finds the number from the survivors, unless it is known or the game hides them."""
    uids = table.stickers.snapshot().uids
    if running_box(table) == BOX_OF[pile.kind] or any(p not in uids for p in pile.pieces):
        return OnePiece(table, pile)
    return StickerReplacement(table, [pile])


def spaces_for_unread(table: Table, pile: Pile) -> list[int]:
    """Where a piece with no sticker could be laid. Empty if it is played as a touch would be."""
    require(running_box(table) == BOX_OF[pile.kind], "no_game")
    crossing = table.position
    if not isinstance(crossing, Crossing):
        return []
    require(crossing.phase == "plan" or not crossing.face_down, "lies_known")
    on_rail = crossing.face_down or any(mark != "dead" for mark in table.view.rail)
    spaces = range(1, crossing.options.spaces + 1)
    return [s for s in spaces if on_rail and lays_next(crossing) and s not in crossing.face_down]


def declare_marked(table: Table, marked: bool) -> None:
    """Trees that were enrolled in any order have to be touched again: see `mark_sets`."""
    if marked == table.view.settings.marked_sets:
        return
    has_trees = not table.stickers.snapshot().uids.keys().isdisjoint(TREES)
    require(not (marked and has_trees), "needs_marking")
    table.configure(marked_sets=marked)
