from playwright.sync_api import expect

from tests.contract.with_toy import copy_with_toy
from tests.e2e.demo import until


def test_a_third_game_is_started_on_the_page_and_played_on_the_reader(start_demo, page, tmp_path):
    copy_with_toy(tmp_path)
    demo = start_demo()  # in that folder, so that Python finds the copy first
    page.goto(f"{demo.url}grown-ups")
    page.get_by_label("Hide and Seek").check()
    until(lambda: "hiding" in demo.view["settings"]["boxes"], "the new box")

    page.goto(demo.url)
    page.locator("#cover").get_by_role("button", name="Hide and Seek").click()
    page.get_by_role("radio", name="Hedgehog").check()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#prompt")).to_have_text("Hedgehog, hide a piece.")
    demo.touch("acorn-1")
    expect(page.locator("#hiding [data-art=leaves]")).to_be_visible()
    demo.touch("acorn-2")
    expect(page.locator("#outcome")).to_have_text("Well done, Fox!")
