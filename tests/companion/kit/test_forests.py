"""Cuts out forests, tapes them together, and reads their branches off the paper."""

from itertools import product

import pytest
from PIL import Image

from companion.base.errors import BadInput
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.board import Laid
from companion.games.crossing.forest import STEPS, beside, parse_forest
from companion.games.crossing.kit.forest import forest_pdf
from companion.games.crossing.kit.grove import BRANCH, GROUND
from companion.games.crossing.kit.shores import SHORES
from companion.games.crossing.rules import Edges
from companion.printing import sizes
from companion.printing.geometry import Box
from tests.companion.kit.reading import PIXELS, booklet, colour_at, pages_of, turned_over

PITCH = 100 / 3
BOARD = built_in_board()


class Taped:
    """Parts laid edge to edge, row by row. Places count from the woods' north-west corner."""

    def __init__(self, pages, across, edges):
        shores = edges.by_kind().values()
        depth = {side: 28 if side in shores else 6 for side in STEPS}
        self.left, self.top = depth["west"], depth["north"]
        self.image, self.holes = Image.new("RGB", (340 * PIXELS, 340 * PIXELS), "white"), []
        x = y = 0
        for number, page in enumerate(pages, start=1):
            (part,) = page.pieces()
            self.image.paste(page.cut_out(part), (round(x * PIXELS), round(y * PIXELS)))
            for hole_x, hole_y in (hole.middle for hole in page.holes(part)):
                spot = x + hole_x - part.left - self.left, y + hole_y - part.top - self.top
                self.holes.append(tuple(round(length / PITCH - 0.5, 2) for length in spot))
            x, y = (x + part.width, y) if number % across else (0, y + part.height)

    def lay(self, tile, corner, turns):
        x, y = corner[0] * PITCH + self.left, corner[1] * PITCH + self.top
        self.image.paste(tile.rotate(-90 * turns), (round(x * PIXELS), round(y * PIXELS)))

    def colour(self, x, y):
        return colour_at(self.image, x + self.left, y + self.top)

    def branches(self, columns, rows):
        """Those whose whole width goes on, from one side of a seam to the other."""
        found = set()
        for spot, side in product(product(range(columns), range(rows)), ("east", "south")):
            across, down = STEPS[side]
            x, y = (spot[0] + 0.5 + across / 2) * PITCH, (spot[1] + 0.5 + down / 2) * PITCH
            near = product((-0.9, 0.9), repeat=2)
            if all(self.colour(x + dx, y + dy) == BRANCH.stroke for dx, dy in near):
                found.add(frozenset((spot, beside(spot, side))))
        return found


def tiles(paper="a4"):
    """Each face by its label, as its page and its place there."""
    pages, faces = booklet("cards", paper)[-4:], {}
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for tile in (box for box in front.pieces() if box.width > 50):
            for page, box in ((front, tile), (back, turned_over(tile, back))):
                faces[page.text(box)] = page, box
    return faces


def board(layout):
    taped = Taped(booklet("forest", "a4")[:4], 2, BOARD.edges)
    for corner, laid in zip(BOARD.places, layout, strict=False):
        page, box = tiles()[f"{laid.tile + 1}{'AB'[laid.face]}"]
        taped.lay(page.cut_out(box), corner, laid.turns)
    return taped


@pytest.mark.parametrize(("tile", "turns"), list(product(range(3), range(4))))
def test_the_printed_board_is_the_forest_that_the_table_referees(tile, turns):
    layout = Laid(tile, 0, turns), Laid((tile + 1) % 3, 1, 3 - turns)
    assert board(layout).branches(8, 8) == parse_forest(BOARD.forest(layout)).branches


def test_the_board_has_a_hole_under_each_of_its_trees_and_each_tiles():
    assert sorted(board([]).holes) == list(product(range(8), repeat=2))


@pytest.mark.parametrize("paper", sizes.PAPERS)
def test_both_faces_of_a_tile_have_their_holes_in_one_place_and_room_to_slip(paper):
    assert list(tiles(paper)) == ["1A", "1B", "2A", "2B", "3A", "3B"]
    for label, (page, tile) in tiles(paper).items():
        assert (tile.width, tile.height) == pytest.approx((100, 100), abs=0.02)
        holes = [
            pytest.approx(Box.around(cell.middle, 5, 5), abs=0.03) for cell in tile.cells(3, 3)
        ]
        assert page.holes(tile) == holes
        assert page.text(tile._replace(height=10)) == label
        (ground,) = (shape.box for shape in page.shapes_in(tile) if shape.fill == GROUND)
        assert ground == pytest.approx(tile.grown(sizes.DUPLEX_TOLERANCE), abs=0.03)


@pytest.mark.parametrize(
    ("rows", "edges", "across", "sheets"),
    [
        (["S-H"], Edges(), 1, 1),
        (["S-o-o-o", "", "o", "", "o", "", "H"], Edges(), 1, 1),
        (["o-o-H", "|   |", "o o-o", "|", "S-o"], Edges("south", "east", "north"), 1, 1),
        (
            ["", "", "  S-o o-o-o", "    |     |", "    o-o   H"],
            Edges("west", "north", "south"),
            2,
            2,
        ),
        (BOARD.forest(next(BOARD.layouts())), Edges("east", "south", "west"), 2, 4),
    ],
)
def test_any_forest_is_printed_as_it_is(rows, edges, across, sheets):
    forest, pages = parse_forest(rows), pages_of(forest_pdf(rows, edges, "a4", "Acorn 7"))
    assert len(pages) == sheets
    assert all("Acorn 7" in page.text() for page in pages)
    assert all(page.inked().width <= sizes.FRAME_WIDTH for page in pages)
    taped = Taped(pages, across, edges)
    assert sorted(taped.holes) == sorted(forest.trees)
    assert taped.branches(*forest.size) == forest.branches
    width, height = (trees * PITCH for trees in forest.size)
    outside = {
        "north": (3, -27),
        "south": (3, height + 27),
        "west": (-27, 3),
        "east": (width + 27, 3),
    }
    for kind, side in edges.by_kind().items():
        assert taped.colour(*outside[side]) == SHORES[kind].wash


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Zoë’s (wood) \\ €5 {nb}", "Zoë’s (wood) \\ €5 {nb}"),
        ("Dvořák\n森 \0\ud83d", "Dvořák □ □□"),
        ("Łukasz Ayşe Nguyễn Νίκος Мила Їжак", "Łukasz Ayşe Nguyễn Νίκος Мила Їжак"),
        ("nut " * 500, "nut nu"),
        ("w" * 500, "www…"),
        ("", "Cut along"),
    ],
)
def test_any_title_stays_text_and_on_the_sheet(title, shown):
    (page,) = pages_of(forest_pdf(["S-H"], Edges(), "a4", title))
    assert shown in page.text()
    assert page.inked().right < page.width - 6


@pytest.mark.parametrize(
    ("rows", "edges", "cause"),
    [
        (["S-o-o-o-o-o-o-o-H"], Edges(), "up to 8 × 8"),
        (["S-o"], Edges(), "exactly one H"),
        (["S-H"], Edges("north", "north", "east"), "a side of their own"),
    ],
)
def test_a_forest_that_cannot_be_printed_is_refused_with_its_cause(rows, edges, cause):
    with pytest.raises(BadInput, match=cause):
        forest_pdf(rows, edges, "a4", "")
