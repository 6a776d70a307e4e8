"""Programs and packages that only some tests need."""

import importlib.util
import os
import shutil

import pytest


def _missing(what, install_line):
    message = f"{what} is missing. Install it with: {install_line}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def program(*names, install):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or _missing(names[0], install)


def module(name, install):
    if importlib.util.find_spec(name) is None:
        _missing(name, install)
    return importlib.import_module(name)
