"""Chromium, with what Safari 15 lacks taken away."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.demo import until

AS_SAFARI_15 = """
  delete AbortSignal.timeout;
  const { supports } = CSS;
  CSS.supports = (...test) => !/cq/.test(test.join()) && supports(...test);"""
PARTS = "#picture, #forest, #board li, #pile"
BOXES = "all => all.flatMap((part) => [part.clientWidth, part.clientHeight])"


def change_styles(page, pattern, replacement):
    def serve(route):
        route.fulfill(
            content_type="text/css", body=re.sub(pattern, replacement, route.fetch().text())
        )

    page.route("**/*.css", serve)


def test_the_crossing_looks_the_same_and_its_buttons_work(demo, page):
    demo.start(game="crossing")
    demo.move("reveal lake")
    page.goto(demo.url)
    page.wait_for_selector("#book[data-version]")
    modern = page.locator(PARTS).evaluate_all(BOXES)

    page.add_init_script(AS_SAFARI_15)
    change_styles(page, r"(?<=\d)cq(?=w|h|min)|container-(?=type)", "unknown")
    page.reload()
    page.wait_for_selector("#book[data-version]")
    until(lambda: page.locator(PARTS).evaluate_all(BOXES) == pytest.approx(modern, abs=1))
    assert page.evaluate("picture.style.getPropertyValue('--cqw')")
    assert demo.answer_to(page.get_by_role("button", name="Undo").click)[0]["kind"] == "undone"


def test_a_still_older_browser_gets_a_sentence(demo, page):
    sentence = page.get_by_text("This browser is too old")
    page.goto(demo.url)
    expect(sentence).to_be_hidden()
    change_styles(page, r":has\(", ":unknown(")
    page.reload()
    expect(sentence).to_be_visible()
