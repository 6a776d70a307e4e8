from playwright.sync_api import expect

from tests.e2e import accessibility
from tests.web.table.test_shelf import B_WINS


def test_the_rules_and_the_shelf(demo, page):
    page.goto(demo.url + "rules")
    expect(page.locator("[data-forest] > svg")).to_have_count(2)
    accessibility.check(page)

    demo.start(game="duel", starter="b")
    for move in B_WINS:
        demo.move(move)
    page.get_by_role("link", name="Shelf").click()
    expect(page.get_by_role("heading", name="Hedgehog won")).to_be_visible()
    accessibility.check(page)
