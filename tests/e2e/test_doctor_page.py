"""The doctor's page, over the real link to an emulated Device."""

from playwright.sync_api import expect

from tests.e2e import accessibility
from tests.e2e.demo import until


def test_a_loose_wire_shows_up_and_the_parts_can_be_tested(demo, page):
    page.goto(f"{demo.url}doctor?wizard=1")
    expect(page.get_by_text("Nothing is wrong so far.")).to_be_visible()
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", "setup")

    demo.put("slot-2", fault="unplugged")
    expect(page.locator(".failed .suspect")).to_have_text("31")
    accessibility.check(page)
    demo.put("slot-2", fault=None)
    expect(page.locator(".failed")).to_have_count(0)

    page.get_by_role("button", name="Test it Go button").click()
    expect(page.get_by_role("dialog")).to_contain_text("Press this button")
    accessibility.check(page)
    demo.http.post("api/emulator/buttons/go", json={})
    expect(page.get_by_text("The press arrived.")).to_be_visible()

    page.get_by_role("button", name="Test it Chain of LEDs").click()
    expect(page.get_by_role("button", name="Red")).to_be_visible()
    [(red, green, blue)] = set(demo.leds["forest"])
    assert (red > 0, green, blue) == (True, 0, 0)
    page.keyboard.press("Escape")
    until(lambda: len(set(demo.leds["forest"])) > 1, "the table's own lights")
    assert demo.view["cue"] is None


def test_only_a_device_that_dies_is_warned_about(start_demo):
    demo = start_demo()
    demo.children()[1].terminate()
    until(lambda: "starting it again" in demo.log.read_text(), "the restart")
    demo.wait_until_healthy()
    assert "readers and lights" not in demo.log.read_text()
    demo.children()[1].kill()
    until(lambda: "readers and lights" in demo.log.read_text(), "the warning")
