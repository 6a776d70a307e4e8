import re
from pathlib import Path

import pytest

from firmware.cli import COMMANDS

PROJECT = Path(__file__).parents[1]
MANUAL = sorted((PROJECT / "docs").glob("*.md"))
PAGES = [PROJECT / "README.md", *MANUAL, *sorted((PROJECT / "hardware").rglob("*.md"))]


def links_in(page):
    links = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text(encoding="utf-8"))
    return {(page.parent / link).resolve() for link in links if "://" not in link}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_every_link_leads_somewhere(page):
    assert [link for link in links_in(page) if not link.exists()] == []


def test_the_readme_leads_to_every_page_of_the_manual():
    assert {page.resolve() for page in MANUAL} <= links_in(PROJECT / "README.md")


def test_every_command_is_named_as_public():
    surface = (PROJECT / "docs/http.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `woodlight ([\w-]+)", surface, re.MULTILINE)) == set(COMMANDS)
