"""Proves the seam with a third game, and that the contract notices a game that breaks it."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.contract.with_toy import PROJECT, copy_with_toy, edit

FAULTS = [
    (
        "rules.py",
        'Event("hid", self.mover)',
        'Event("hid", self.mover, again="acorn" in piece)',
        "test_a_move_that_shows_no_kind",
    ),
    (
        "lights.py",
        "dim(LEAF, 1 - t)",
        "dim(LEAF, int(12 * t) % 2)",
        "test_every_cue_sounds_and_stays",
    ),
    ("catalogues/fr.po", '"It is hidden."', '"It was hidden."', "test_all_that_the_table_says"),
]


@pytest.fixture
def project(tmp_path):
    copy_with_toy(tmp_path)
    shutil.copytree(PROJECT / "tests", tmp_path / "tests", ignore=shutil.ignore_patterns("toy"))
    return tmp_path


def contract_on_the_toy(project):
    command = [sys.executable, "-m", "pytest", "-q", "tests/contract", "-k", "hiding"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False).stdout


def test_a_third_game_keeps_the_contract(project):
    said = contract_on_the_toy(project)
    assert re.match(r"[2-9]\d passed, \d+ deselected", said.splitlines()[-1]), said


def test_planted_faults_are_found(project):
    for file, old, new, _test in FAULTS:
        edit(project / "companion/games/hiding" / file, old, new)
    failed = " ".join(re.findall(r"^FAILED (\S+)", contract_on_the_toy(project), re.MULTILINE))
    assert [test for *_, test in FAULTS if test not in failed] == []
