"""A copy of the project that has the game in `toy/` as well."""

import shutil
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def copy_with_toy(folder):
    """The toy takes its own folders and one line in the list, and nothing else is touched."""
    for package in ("companion", "firmware", "web"):
        shutil.copytree(PROJECT / package, folder / package)
    shutil.copytree(Path(__file__).with_name("toy"), folder, dirs_exist_ok=True)
    edit(folder / "companion/games/__init__.py", "\n]\n", '\n    "hiding",\n]\n')


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
