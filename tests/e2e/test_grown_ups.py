"""The wizard, the keypad and the grown-ups' page, on a phone."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e import accessibility

SAMPLE = Path(__file__).parents[1] / "companion/backup/format-1.woodlight"


def tap(page, name, role="link"):
    page.get_by_role(role, name=name, exact=True).click()


def key_in(page, pin):
    page.wait_for_url(re.compile(r"/pin\?"))
    for key in [*pin, "OK"]:
        tap(page, key, "button")


def arrive_at(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    page.wait_for_load_state()
    accessibility.check(page)


def test_a_blank_table_is_set_up_in_german_and_takes_over_a_backup(start_demo, page):
    demo = start_demo("--blank")
    page.goto(demo.url)
    arrive_at(page, "Welcome")
    tap(page, "Deutsch", "button")
    arrive_at(page, "Eine PIN")
    tap(page, "Eine PIN wählen")
    key_in(page, "2468")
    key_in(page, "2469")
    expect(page.locator("#problem")).to_contain_text("verschieden")
    accessibility.check(page)
    key_in(page, "2468")
    key_in(page, "2468")
    arrive_at(page, "Welche Spiele")
    tap(page, "Weiter", "button")
    arrive_at(page, "Welche Lichter")
    tap(page, "Die Lichter so lassen")
    arrive_at(page, "Spielteile")
    page.goto(f"{demo.url}setup?step=forest")
    arrive_at(page, "Welcher Wald")
    assert demo.view["settings"]["language"] == "de"

    page.goto(f"{demo.url}grown-ups")
    page.locator("#backup-file").set_input_files(__file__)
    expect(page.locator("#backup .notice")).to_contain_text("keine Woodlight-Sicherung")
    page.locator("#backup-file").set_input_files(SAMPLE)
    expect(page.locator("[data-count=stickers] td")).to_have_text(["0", "70"])
    accessibility.check(page)
    tap(page, "Ja, ersetzen", "button")
    expect(page.locator("#backup .notice")).to_have_text("Die Sicherung ist eingespielt.")
    assert demo.state["game"] == "duel"


def test_a_grown_up_changes_settings_saves_erases_and_locks(demo, page):
    demo.http.post("pin/first", json={"pin": "2468"}).raise_for_status()
    demo.http.cookies.clear()
    page.goto(f"{demo.url}grown-ups")
    key_in(page, "1111")
    expect(page.locator("#problem")).to_have_text("That was not the PIN.")
    key_in(page, "2468")
    arrive_at(page, "Grown-ups")
    expect(page.locator("#unfinished")).to_have_count(0)  # a demo is set up already

    page.get_by_label("The Crossing").uncheck()
    expect(page.locator("#settings .notice")).to_have_text("Saved.")
    page.get_by_label("The Duel").click()
    expect(page.locator("#settings .notice")).to_have_text("Pick at least one game.")
    expect(page.get_by_label("The Duel")).to_be_checked()
    assert demo.view["settings"]["boxes"] == ["duel"]

    page.get_by_label("Marked sets").click()
    expect(page.get_by_text("does not know yet which trees have a dot")).to_be_in_viewport()
    assert not demo.view["settings"]["marked_sets"]
    page.go_back()
    expect(page.get_by_label("Marked sets")).not_to_be_checked()

    page.context.clear_cookies()  # as good as a restart, which ends every session
    tap(page, "Save a backup")
    with page.expect_download() as saving:
        key_in(page, "2468")
    arrive_at(page, "Grown-ups")
    assert re.fullmatch(r"backup-[\d-]+\.woodlight", saving.value.suggested_filename)
    tap(page, "Erase all past games…", "button")
    tap(page, "Yes, erase them", "button")
    expect(page.locator("#history .notice")).to_have_text("The past games are erased.")

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    page.get_by_label("Playing from a screen").check()
    expect(page.locator("#pin .notice")).to_have_text("Saved.")
    expect(other_tab.get_by_label("Playing from a screen")).to_be_checked()
    assert demo.http.post("api/game", json={"game": "duel"}).status_code == 401
    tap(page, "Lock now", "button")
    page.wait_for_url(demo.url)
    tap(page, "Grown-ups")
    arrive_at(page, "PIN")
