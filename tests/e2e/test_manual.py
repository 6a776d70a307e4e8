"""Runs every `console` example of the manual, and compares what it prints."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs
from tests.test_docs import MANUAL

EXAMPLES = [
    pytest.param(example, id=page.stem)
    for page in MANUAL
    for example in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_prints_what_the_manual_says(example, start_demo, tmp_path):
    if "curl" in example:
        needs.program("curl", install="sudo apt-get install curl")
        example = example.replace("http://woodlight.local/", start_demo().url)
    lines = example.splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith("$ "))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "no_proxy": "*"}
    printed = subprocess.check_output(
        ["sh", "-ec", script], cwd=tmp_path, env=environment, text=True
    )
    assert printed.splitlines() == [line for line in lines if not line.startswith("$ ")]
