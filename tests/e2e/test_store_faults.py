"""A grown-up is told when the table has lost its data, or cannot save it."""

import resource
import sys

import pytest
from playwright.sync_api import expect

from companion.store.store import FILE_NAME
from tests.e2e import accessibility


def test_the_wizard_says_why_the_table_starts_afresh(start_demo, page, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / FILE_NAME).write_text("not a database\n")
    demo = start_demo("--blank")
    page.goto(demo.url)
    expect(page.get_by_role("heading", name="Welcome to Woodlight!")).to_be_visible()
    expect(page.get_by_text("There was no good copy")).to_be_in_viewport()
    accessibility.check(page)
    page.goto(f"{demo.url}pieces?wizard=1")
    expect(page.get_by_text("There was no good copy")).to_be_in_viewport()


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_a_change_that_the_disk_does_not_take_is_warned_about_at_once(demo, page):
    page.goto(f"{demo.url}grown-ups")
    app = demo.children()[0]
    usual = app.rlimit(resource.RLIMIT_FSIZE)
    app.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    page.locator("[name=speaker]").click()
    expect(page.get_by_text("is full or cannot be written")).to_be_in_viewport()
    app.rlimit(resource.RLIMIT_FSIZE, usual)
