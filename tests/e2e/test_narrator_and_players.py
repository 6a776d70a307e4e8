"""Languages, the narrator, the players and a guided game, in Chromium on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check
from tests.e2e.test_status_page import button, caught_up, pick, picture

PIN_NEEDED = {"error": "pin_needed", "message": "PIN, please."}

# Chromium has no voice here, so this notes what it is asked to say. "|" is a cutting in.
LISTEN = """
  window.heard = [];
  speechSynthesis.cancel = () => heard.push("|");
  speechSynthesis.speak = (line) => {
    if (window.mute) line.onerror({ error: "not-allowed" });
    else if (line.text) heard.push(`${line.lang}: ${line.text}`);
  };
"""


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(LISTEN)
    return page


def heard(page, demo):
    caught_up(page, demo)
    return page.evaluate("heard.splice(0)")


def test_the_narrator_speaks_the_picked_language_and_repeats_nothing(phone, demo):
    demo.start(game="duel")
    phone.goto(demo.url)
    phone.locator("#languages summary").click()
    button(phone, "Deutsch").click()
    expect(phone.locator("html")).to_have_attribute("lang", "de")
    demo.move("deal")
    assert heard(phone, demo) == []

    button(phone, "Vorlesen").click()
    assert "de: Fuchs, dreh einen Baum um und halte ihn an den Baumstumpf." in heard(phone, demo)
    demo.move("turn basket-4")
    said = ["|", "de: Fuchs hat einen Korb gefunden!", "de: Igel, du bist dran."]
    assert heard(phone, demo) == said
    check(phone)

    phone.reload()
    expect(button(phone, "Vorlesen")).to_have_attribute("aria-pressed", "true")
    with phone.expect_response("**/api/events*"):
        phone.evaluate("dispatchEvent(new Event('online'))")
    demo.http.post("players", json={"players": [{"animal": "seat-a"}]}).raise_for_status()
    assert heard(phone, demo) == []

    phone.evaluate("mute = true")
    demo.move("pass")
    expect(phone.locator("#hushed")).to_be_visible()
    phone.evaluate("mute = false")
    phone.locator("#hushed").click()
    assert heard(phone, demo)[-1].startswith("de: Fuchs, dreh")


def test_players_pick_animals_on_the_way_to_a_guided_duel(phone, demo):
    phone.goto(f"{demo.url}?learn=duel")
    phone.get_by_role("dialog").get_by_role("link", name="Players").click()
    pick(phone, "Player 1", "Rabbit")
    phone.get_by_role("group", name="Player 1").get_by_label("Your name").fill("<b>{Mia}</b>")
    pick(phone, "How many", "3")
    third = phone.get_by_role("group", name="Player 3")
    expect(third.get_by_label("Rabbit")).to_be_disabled()
    expect(third.get_by_label("Frog")).to_be_checked()
    check(phone)
    button(phone, "That’s us!").click()

    expect(phone.get_by_role("dialog").get_by_label("Explain each step")).to_be_checked()
    pick(phone, "Who starts?", "<b>{Mia}</b>")
    check(phone)
    button(phone, "Start").click()
    expect(phone.locator("#tip")).to_be_in_viewport()
    expect(phone.locator("#seat-a h2")).to_have_text("<b>{Mia}</b>")
    expect(picture(phone, "#seat-a .figure", "animal-rabbit")).to_be_visible()
    expect(picture(phone, "#seat-a .side", "seat-a")).to_be_visible()
    tip = f"en: {demo.view['words']['tip']['text']}"
    assert tip in heard(phone, demo)
    demo.move("plant wolf-1")
    assert heard(phone, demo) == ["|", "en: Hedgehog"]

    button(phone, "Explain each step").click()
    expect(phone.locator("#tip")).to_be_hidden()


def test_only_the_games_in_the_house_are_offered_and_a_locked_start_asks_for_the_pin(phone, demo):
    view = demo.view
    view["settings"]["boxes"] = ["duel"]
    one_box = {"content_type": "text/event-stream", "body": f"data: {json.dumps(view)}\n\n"}
    phone.route("**/api/events*", lambda route: route.fulfill(**one_box))
    phone.goto(f"{demo.url}?new=crossing")
    games = phone.get_by_role("group", name="Which game?")
    expect(games.get_by_label("The Duel")).to_be_checked()
    expect(games.get_by_label("The Crossing")).to_be_hidden()
    expect(phone.locator(".tale:visible")).to_have_count(1)

    phone.route("**/players/guide", lambda route: route.fulfill(status=401, json=PIN_NEEDED))
    button(phone, "Start").click()
    phone.wait_for_url("**/pin?next=%2F")


def test_the_new_game_dialog_keeps_both_games_answers_over_a_visit_to_the_players(demo, page):
    page.goto(f"{demo.url}?new=crossing")
    page.get_by_label("may stay").check()
    page.get_by_role("radio", name="The Duel").check()
    page.locator("#to-players").click()
    page.wait_for_url("**/players?new=duel")
    page.goto(f"{demo.url}?new=duel")
    page.get_by_role("radio", name="The Crossing").check()
    expect(page.get_by_label("may stay")).to_be_checked()
