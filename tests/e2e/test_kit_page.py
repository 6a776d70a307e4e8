from playwright.sync_api import expect

from tests.companion.kit.reading import pages_of
from tests.e2e import accessibility


def test_a_grown_up_picks_a_paper_and_gets_a_file_after_a_failure_and_a_wait(demo, page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.context.add_cookies([{"name": "language", "value": "fr", "url": demo.url}])
    page.goto(f"{demo.url}kit?wizard=1")
    accessibility.check(page)

    page.get_by_label("Lettre US").check()
    lid = page.locator("[data-booklet=stump]")
    page.route("**/kit/*.pdf*", lambda route: route.fulfill(status=500), times=1)
    lid.get_by_role("button").click()
    expect(lid.get_by_role("status")).to_contain_text("n’a pas pu être créé")

    busy = {"status": 503, "headers": {"Retry-After": "0"}}
    page.route("**/kit/*.pdf*", lambda route: route.fulfill(**busy), times=2)
    with page.expect_download(timeout=60_000) as download:
        lid.get_by_role("button").press("Enter")
    assert download.value.suggested_filename == "woodlight-stump-letter-fr.pdf"
    assert "Le couvercle de la souche" in pages_of(download.value.path().read_bytes())[0].text()
    expect(lid.get_by_role("status")).to_contain_text("Votre fichier est prêt")
