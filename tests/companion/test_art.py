from typing import get_args
from xml.etree import ElementTree

import pytest

from companion import art
from companion.games.crossing.rules import CARD_COUNTS
from companion.games.duel.rules import TREE_COUNTS
from companion.model.events import Rank, Signal
from companion.model.inputs import BUTTONS
from companion.model.pieces import SEATS

FILES = sorted(file for folder in art.FOLDERS for file in folder.glob("*.svg"))
PRINTABLE_SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect"}
PRINTABLE_ATTRIBUTES = {
    *("viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"),
    *("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"),
}


def symbols():
    return {symbol.get("id"): symbol for symbol in ElementTree.fromstring(art.sprite())}


def test_everything_that_the_rules_name_has_a_picture():
    names = [
        *TREE_COUNTS,
        *CARD_COUNTS,
        *BUTTONS,
        *(f"seat-{seat}" for seat in SEATS),
        *(f"rank-{rank}" for rank in get_args(Rank)),
        *(signal.replace("_", "-") for signal in get_args(Signal)),
    ]
    assert {f"art-{name}" for name in names} <= symbols().keys()


def test_the_sprite_holds_each_drawing_whole():
    joined = symbols()
    assert len(joined) == len(FILES)
    for file in FILES:
        drawing, symbol = ElementTree.parse(file).getroot(), joined[f"art-{file.stem}"]
        assert symbol.get("viewBox") == drawing.get("viewBox")
        assert [s.attrib for s in symbol.iter()][1:] == [s.attrib for s in drawing.iter()][1:]


def test_drawings_use_only_what_can_be_printed():
    for file in FILES:
        for shape in ElementTree.parse(file).iter():
            assert shape.tag.rpartition("}")[2] in PRINTABLE_SHAPES, file.name
            assert shape.attrib.keys() <= PRINTABLE_ATTRIBUTES, file.name


def test_a_drawing_with_no_view_box_is_named(tmp_path, monkeypatch):
    (tmp_path / "owl.svg").write_text('<svg width="9"><circle r="1"/></svg>')
    monkeypatch.setattr(art, "FOLDERS", [tmp_path])
    with pytest.raises(ValueError, match=r"owl\.svg"):
        art.sprite.__wrapped__()
