"""Stickers go through the emulated chip and the real driver, and the page follows on a phone."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from companion.games import GAMES
from tests.e2e import accessibility
from tests.e2e.demo import until
from tests.e2e.taps import tap_twice

FRESH = "04f0000000aa01"


def test_seventy_stickers_are_enrolled_with_one_tap_and_then_named(start_demo, page):
    demo = start_demo("--blank", "--build", "stump")
    page.goto(demo.url + "pieces?wizard=1")
    accessibility.check(page)
    page.get_by_role("button", name="Enrol 70 pieces").click()
    expect(page.get_by_role("heading", name="Touch the 6 baskets")).to_be_visible()
    for piece in (*GAMES.pieces[:7], "basket-2"):
        demo.touch(piece)
    expect(page.get_by_text("That sticker is taken: Basket no. 2.")).to_be_visible()
    accessibility.check(page)
    demo.press("undo")
    expect(page.locator("#count")).to_have_text("0 of 4")
    for piece in GAMES.pieces[6:]:
        demo.touch(piece)
    expect(page.get_by_role("heading", name="All done!")).to_be_visible()
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", "setup")

    page.goto(demo.url + "check")
    expect(page.get_by_role("heading", name="Touch any piece")).to_be_visible()
    demo.touch("joker-3")
    expect(page.get_by_role("heading", name="Joker no. 3")).to_be_visible()
    demo.put("stump", fault="unplugged")
    expect(page.locator("#faults")).to_contain_text("does not answer")
    accessibility.check(page)
    page.goto("about:blank")
    until(lambda: demo.prompt == "idle", "the table to come back")


def test_the_virtual_table_touches_the_pieces_that_are_asked_for(start_demo, page):
    demo = start_demo("--blank", "--build", "stump")
    page.goto(demo.url + "pieces?wizard=1")
    page.get_by_role("button", name="Enrol 70 pieces").click()
    for piece in GAMES.pieces[:-4]:
        demo.touch(piece)
    table = page.context.new_page()
    table.emulate_media(reduced_motion="reduce")  # or the button never stands still
    table.goto(demo.url + "table")
    table.get_by_role("button", name="The box of new pieces").click()
    expect(page.get_by_role("heading", name="All done!")).to_be_visible()
    expect(table.get_by_role("button", name="The box of new pieces")).to_be_hidden()


def test_a_duel_outlives_a_dead_sticker(demo, page):
    demo.start(game="duel")
    demo.move("begin")
    page.goto(demo.url + "pieces?replace=1")
    page.get_by_label("Basket").check()
    accessibility.check(page)
    with suppress(Error):  # the page may be gone before the second tap
        tap_twice(page.get_by_role("button", name="Play it now"), ms=120)
    page.wait_for_url(demo.url)
    assert demo.state["baskets"] == {"a": 1, "b": 0}

    page.goto(demo.url + "pieces?replace=1")
    page.get_by_label("Wolf").check()
    page.get_by_role("button", name="The new sticker is on").click()
    expect(page.get_by_role("heading", name="Touch the new sticker")).to_be_visible()
    demo.touch(FRESH)
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
    demo.touch("basket-1")
    demo.touch(FRESH)
    assert (demo.state["phase"], demo.state["baskets"]) == ("give", {"a": 1, "b": 1})
