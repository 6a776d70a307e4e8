import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

import companion
from companion.table.inputs import Fault
from companion.table.rail import Muddle
from companion.table.view import Prompt, PromptKind
from companion.words.captions import captions
from companion.words.refusals import REFUSALS
from tests.table import Players


def test_every_refusal_in_the_source_has_a_reason():
    source = "".join(path.read_text() for path in Path(companion.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'(?:refuse\(|Refused\(|require\(.*, )"(\w+)"', source))
    assert len(codes) > 20
    assert codes | {muddle.value for muddle in Muddle} <= REFUSALS.keys()


@pytest.mark.parametrize("kind", get_args(PromptKind))
def test_every_prompt_is_a_sentence(kind):
    view = replace(Players().view, prompt=Prompt(kind))
    assert captions(view).prompt.endswith((".", "!"))


def test_a_choice_is_named_by_the_pictures_at_the_edges():
    table = Players()
    table.start_crossing(["H o", "", "o S", "", "  o"])
    table.touch("jump-1")
    assert captions(table.view).options == {
        "north": "Towards the lake",
        "south": "Away from the lake",
        "west": "Towards the poppies",
    }


def test_an_undo_says_which_piece_goes_where():
    table = Players(slots=7)
    table.start_crossing()
    table.lay_five("lake-1", "lake-2", "lake-3", "lake-4", "lake-5")
    table.press("go", "go", "undo")
    assert captions(table.view).cue == [
        "Taken back.",
        "Move Pirouette back one tree.",
        "Lay the last card face down on space 1 again.",
    ]


def test_a_fault_names_its_reader():
    view = replace(Players().view, faults=(Fault("slot-3", "unplugged"),))
    assert captions(view).faults[0].startswith("The reader under space 3 does not answer.")
