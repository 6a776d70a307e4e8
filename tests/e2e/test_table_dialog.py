"""The teacher moves a table to another tablet, removes one, and seats latecomers."""

import pytest
from playwright.sync_api import expect

from tests.e2e.classroom import Classroom
from tests.e2e.tablets import HttpTablet


@pytest.fixture
def classroom(tmp_path, page):
    classroom = Classroom(tmp_path)
    classroom.tablet = HttpTablet(classroom.url, classroom.get("join/invitation")["code"])
    classroom.sign_in(page)
    yield classroom
    classroom.tablet.close()
    classroom.stop()
    assert "Traceback" not in classroom.log.read_text()


def test_a_take_over_code_is_live_after_a_restart_and_its_use_is_told(classroom, page):
    page.goto(f"{classroom.url}teacher")
    page.locator("#joined").get_by_role("button", name="Table 1").click()
    code = page.locator("#table-dialog .code")
    expect(code).to_be_visible()
    classroom.kill()
    expect(page.locator("#offline")).to_be_visible()
    with page.expect_response("**/join/invitation?table=*") as asked:
        classroom.start()
    expect(code).to_have_text(asked.value.json()["code"])

    spare = HttpTablet(classroom.url, code.inner_text())
    spare.close()
    assert spare.id == classroom.tablet.id
    expect(page.get_by_text("Table 1 has moved to the other tablet.")).to_be_in_viewport()
    expect(page.locator("#table-dialog")).to_be_hidden()


def test_removing_a_table_asks_first_and_frees_its_children(classroom, page):
    classroom.start_lesson(classroom.add_class(["Ada", "Bo"]), game="duel")
    other_tab = page.context.new_page()
    other_tab.goto(f"{classroom.url}teacher")
    other_tab.get_by_role("button", name="Latecomer").click()
    expect(other_tab.get_by_text("Every child of the class is playing.")).to_be_visible()

    page.goto(f"{classroom.url}teacher")
    page.locator("[data-does=more]").click()
    for answer, tables in [("No, leave it", 1), ("Yes, remove it", 0)]:
        page.get_by_role("button", name="Remove this table").click()
        expect(page.locator("#confirm-question")).to_contain_text("Remove Table 1? A game")
        assert len(classroom.dashboard["tables"]) == 1
        page.get_by_role("button", name=answer).click()
        expect(page.locator(".card")).to_have_count(tables)
    expect(other_tab.locator("#latecomer-dialog .children button")).to_have_text(["Ada", "Bo"])
