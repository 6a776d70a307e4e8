"""Cuts the pieces out of the PDFs, and counts and measures them."""

import re
from collections import Counter
from itertools import pairwise
from math import atan2, dist, tau

import pytest

from companion.art import DRAWINGS
from companion.games.crossing.rules import CARD_COUNTS
from companion.games.duel.printed_pieces import DOTS
from companion.games.duel.rules import TREE_COUNTS
from companion.printing import sizes
from companion.printing.geometry import Box, on_circle
from companion.printing.marks import FOLD, STICKER_PLACE
from companion.show.lid import PLACES
from tests.companion.kit.reading import booklet, difference, turned_over

CARD_SHEETS = TREE_SHEETS = 3
ALIKE = 30  # above what smoothing leaves between two prints of one picture


def shows(page, box, names):
    """Those of the drawings whose every colour is found in the box."""
    found = {shape.fill for shape in page.shapes_in(box)}
    drawings = {name: (DRAWINGS / f"{name}.svg").read_text() for name in names}
    return [n for n, svg in drawings.items() if set(re.findall(r'fill="(#\w+)"', svg)) <= found]


def stickers(page, box):
    return [shape.box for shape in page.shapes_in(box) if shape.stroke == STICKER_PLACE.stroke]


def cards(paper="a4"):
    pages = booklet("cards", paper)[: 2 * CARD_SHEETS]
    sheets = zip(pages[::2], pages[1::2], strict=True)
    return [(front, back, card) for front, back in sheets for card in front.pieces()]


def test_there_are_forty_cards_of_the_right_kinds():
    kinds = Counter(kind for front, _, card in cards() for kind in shows(front, card, CARD_COUNTS))
    assert kinds == CARD_COUNTS
    assert len(cards()) == 40


def test_no_sheet_holds_a_kind_of_card_alone():
    for front in booklet("cards", "a4")[: 2 * CARD_SHEETS : 2]:
        kinds = {kind for card in front.pieces() for kind in shows(front, card, CARD_COUNTS)}
        assert kinds == CARD_COUNTS.keys()


def test_a_card_is_44_by_63_with_its_sticker_in_the_middle():
    for front, _, card in cards():
        assert (card.height, card.width) == pytest.approx((44, 63), abs=0.02)
        assert stickers(front, card) == [pytest.approx(Box.around(card.middle, 25, 25), abs=0.02)]


@pytest.mark.parametrize("paper", sizes.PAPERS)
def test_each_back_lies_behind_its_card_with_room_to_slip(paper):
    for _, back, card in cards(paper):
        behind = turned_over(card, back)
        pattern = back.inked(within=behind)
        assert pattern.middle == pytest.approx(behind.middle, abs=0.3)
        assert pattern.width <= card.width - 2 * sizes.DUPLEX_TOLERANCE + 0.5
        assert pattern.height <= card.height - 2 * sizes.DUPLEX_TOLERANCE + 0.5


def test_all_backs_are_alike_and_the_faces_are_not():
    backs = [back.cut_out(turned_over(card, back)) for _, back, card in cards()]
    faces = [front.cut_out(card) for front, _, card in cards()]
    assert max(difference(backs[0], back) for back in backs) < ALIKE
    assert sum(difference(faces[0], face) < ALIKE for face in faces) == CARD_COUNTS["lake"]


def trees():
    """Each strip as its page, its back, its front and its foot."""
    for page in booklet("trees", "a4")[:TREE_SHEETS]:
        for strip in page.pieces():
            folds = [s.box.top for s in page.shapes_in(strip) if s.stroke == FOLD.stroke]
            edges = pairwise([*sorted(folds), strip.bottom])
            yield page, *(strip._replace(top=top, height=end - top) for top, end in edges)


def seat_of(page, foot):
    (seat,) = (s for s, dot in DOTS.items() for x in page.shapes_in(foot) if x.stroke == dot.stroke)
    return seat


def test_each_marked_set_has_half_of_every_kind_of_tree():
    pictured = TREE_COUNTS.keys() - {"empty"}
    found = Counter(
        (seat_of(page, foot), *(shows(page, front, pictured) or ["empty"]))
        for page, _, front, foot in trees()
    )
    assert found == {(seat, kind): n // 2 for seat in "ab" for kind, n in TREE_COUNTS.items()}


def test_trees_are_alike_from_behind_and_only_the_empty_ones_from_the_front():
    backs = [page.cut_out(back).rotate(180) for page, back, _, _ in trees()]
    fronts = [page.cut_out(front) for page, _, front, _ in trees()]
    assert max(difference(backs[0], back) for back in backs) < ALIKE
    assert sum(difference(backs[0], front) < ALIKE for front in fronts) == TREE_COUNTS["empty"]


def test_a_foot_takes_a_sticker_and_shows_nothing_but_its_set():
    first = {}
    for page, back, front, foot in trees():
        assert back.height == pytest.approx(front.height, abs=0.02)
        assert (foot.width, foot.height) == pytest.approx((38, 27), abs=0.02)
        assert stickers(page, foot) == [pytest.approx(Box.around(foot.middle, 25, 25), abs=0.02)]
        picture = page.cut_out(foot)
        assert difference(first.setdefault(seat_of(page, foot), picture), picture) < ALIKE


def test_no_sheet_holds_one_set_alone():
    assert len({(page, seat_of(page, foot)) for page, *_, foot in trees()}) == 2 * TREE_SHEETS


def test_there_are_three_grandmas():
    page = booklet("trees", "a4")[-1]
    assert [shows(page, token, ["grandma"]) for token in page.pieces(round=True)] == [
        ["grandma"]
    ] * 3


def test_pirouette_her_house_and_the_first_player_have_blank_backs():
    front, back = booklet("cards", "a4")[-2:]
    figures = front.pieces()[1:] + front.pieces(round=True)
    names = ("pirouette", "home", "star")
    assert all(shows(front, box, [name]) for box, name in zip(figures, names, strict=True))
    assert not any(back.shapes_in(turned_over(box, back)) for box in figures)


def test_the_movement_board_has_seven_spaces_at_the_rails_pitch():
    page, along, middles, leds = booklet("forest", "a4")[-1], 0, [], []
    for strip in page.pieces():  # each runs down the page
        for space in (s.box for s in page.shapes_in(strip) if s.fill == "#ffffff"):
            assert 1 < space.height - sizes.CARD_WIDTH < 4
            assert 1 < space.width - sizes.CARD_HEIGHT < 4
            assert page.text(space) == str(len(middles) + 1)
            middles.append(along + space.middle[1] - strip.top)
        leds += [along + hole.middle[1] - strip.top for hole in page.holes(strip)]
        along += strip.height
    assert [b - a for a, b in pairwise(middles)] == pytest.approx([50] * 6, abs=0.02)
    assert leds == pytest.approx(middles, abs=0.02)


def test_the_lid_has_a_hole_over_each_led_and_its_pictures_where_the_show_points():
    page = booklet("stump", "a4")[0]
    lid = page.pieces(round=True)[0]
    assert (lid.width, lid.height) == pytest.approx((120, 120), abs=0.02)
    (x, y), holes = lid.middle, [hole.middle for hole in page.holes(lid)]
    assert [dist(hole, lid.middle) for hole in holes] == pytest.approx([30.5] * 16, abs=0.02)
    turns = [(atan2(hx - x, y - hy) / tau + 0.001) % 1 for hx, hy in holes]
    assert turns == pytest.approx([led / 16 for led in range(16)], abs=0.002)
    drawings = {place: f"seat-{place}" if len(place) == 1 else place for place in PLACES}
    for place, turn in PLACES.items():
        spot = Box.around(on_circle(45, turn, lid.middle), 22, 22)
        assert shows(page, spot, drawings.values()) == [drawings[place]]
