import pytest

from companion.games.crossing.rules import CARDS
from companion.model.inputs import Pressed, Touched
from tests.web.conftest import PIN
from web.server.access import needs


def change_setting(browser, **options):
    return browser.put("/api/settings", json={"marked_sets": True}, **options)


def may_change_settings(browser):
    return change_setting(browser).status_code == 200


def unlock(browser, pin=PIN):
    return browser.post("/pin/unlock", json={"pin": pin})


def choose_first(browser, pin=PIN, address="10.0.0.1"):
    reply = browser.post("/pin/first", json={"pin": pin}, environ_base={"REMOTE_ADDR": address})
    return reply.json.get("error", "chosen")


def test_a_demo_is_open_until_it_has_a_pin(app, client):
    assert may_change_settings(client)
    assert choose_first(app.test_client()) == "chosen"
    assert change_setting(client).json["error"] == "pin_needed"
    assert choose_first(client, "0000") == "has_pin"


def test_the_pin_opens_a_session_that_scripts_and_other_sites_cannot_use(grown_up, client):
    assert unlock(client, "1111").json["error"] == "wrong_pin"
    assert not may_change_settings(client)
    cookie = unlock(client).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict"} < set(cookie.split("; "))
    assert may_change_settings(client)


def test_a_program_sends_the_pin_in_a_header_and_is_slowed_like_anyone(grown_up, client, clock):
    def sending(pin):
        return change_setting(client, headers={"Woodlight-PIN": pin})

    assert sending(PIN).status_code == 200
    assert [sending(pin).status_code for pin in ("1111", "", "ä")] == [401, 401, 401]
    assert (sending(PIN).status_code, sending(PIN).headers["Retry-After"]) == (429, "5")
    assert unlock(client).json["message"] == "Too many wrong PINs. Try again in 5 seconds."
    clock.sleep(5)
    assert sending(PIN).status_code == 200


@pytest.mark.parametrize("pin", ["123", "1234567890123", "12a4", "1234\n", "١٢٣٤", 1234])
def test_a_pin_is_a_few_digits(client, pin):
    assert choose_first(client, pin) == "bad_request"


def test_a_new_pin_ends_every_other_session(grown_up, client):
    unlock(client)
    grown_up.post("/pin/change", json={"pin": "13579"})
    assert (may_change_settings(grown_up), may_change_settings(client)) == (True, False)
    assert unlock(client).status_code == 401
    assert unlock(client, "13579").status_code == 200


def test_lock_now_locks_every_browser(grown_up, client):
    unlock(client)
    grown_up.post("/pin/lock")
    assert (may_change_settings(grown_up), may_change_settings(client)) == (False, False)


def test_playing_is_open_until_it_is_locked_and_watching_always(grown_up, client):
    def starts_a_game(browser):
        return browser.post("/api/game", json={"game": "duel"}).status_code == 201

    assert starts_a_game(client)
    grown_up.put("/pin/play", json={"locked": True})
    assert (starts_a_game(client), starts_a_game(grown_up)) == (False, True)
    assert client.get("/api/state").json["state"]["game"] == "duel"
    grown_up.put("/pin/play", json={"locked": False})
    assert starts_a_game(client)


def test_a_page_leads_to_the_keypad_and_back(app):
    app.get("/attic")(needs("grown_up")(lambda: "dusty"))
    choose_first(app.test_client())
    keypad = app.test_client().get("/attic?wizard=1", follow_redirects=True)
    assert keypad.request.path == "/pin"
    assert 'data-onward="/attic?wizard=1"' in keypad.text


@pytest.mark.parametrize(
    "wish", ["//a.example", "/\\a.example", "/\t/a.example", "http://a.example", "javascript:1", ""]
)
def test_the_keypad_never_leads_to_another_site(client, wish):
    assert 'data-onward="/grown-ups"' in client.get("/pin", query_string={"next": wish}).text


def test_without_the_pin_no_move_tells_where_a_card_lies(grown_up, client):
    def play(browser, move):
        reply = browser.post("/api/moves", json={"move": move})
        return reply.status_code, reply.text

    client.post("/api/game", json={"game": "crossing"})
    assert play(client, "place lake-1 1")[0] == 200  # nothing lay face down yet
    for space in range(2, 6):
        version = client.get("/api/state").json["version"]
        moves = ("reveal {}", " place\t{} 7", "discard {}")
        replies = {play(client, move.format(card)) for card in CARDS[:7] for move in moves}
        assert [status for status, _ in replies] == [401]
        assert client.get("/api/state").json["version"] == version
        assert play(grown_up, f"place lake-{space} {space}")[0] == 200
    assert play(client, "reveal lake-1") == play(client, "reveal lake-2")
    assert play(client, "reveal")[0] == 200


def test_a_blind_turn_has_no_secret_to_guard(grown_up, client):
    client.post("/api/game", json={"game": "crossing", "forest": ["H-o-o-S"]})
    for card in ("poppy-1", "poppy-2"):
        assert client.post("/api/moves", json={"move": f"reveal {card}"}).status_code == 200


@pytest.mark.parametrize("sign", [Pressed("go"), Touched("stump", "04aabbcc")])
def test_a_real_table_takes_its_first_pin_from_whoever_stands_at_it(real_app, tables, sign):
    phone = real_app.test_client()
    assert not may_change_settings(phone)
    assert change_setting(phone, headers={"Woodlight-PIN": PIN}).status_code == 401
    tables.handle("home", sign)  # too early to count
    assert choose_first(phone) == "press_needed"
    assert phone.post("/api/buttons/go").status_code == 200  # anyone on the network can do that
    assert choose_first(phone) == "press_needed"
    tables.handle("home", sign)
    assert choose_first(phone) == "chosen"
    assert may_change_settings(phone)


def test_a_press_counts_only_for_a_device_that_waits_alone(real_app, tables, clock):
    phone, neighbour = real_app.test_client(), real_app.test_client()
    choose_first(neighbour, "0000", address="10.0.0.2")
    assert choose_first(phone) == "contested"
    tables.handle("home", Pressed("go"))
    assert choose_first(neighbour, "0000", address="10.0.0.2") == "contested"
    clock.sleep(30)
    assert choose_first(phone) == "press_needed"
    clock.sleep(30)
    tables.handle("home", Pressed("go"))
    assert choose_first(phone) == "press_needed"  # its wish had lapsed
    tables.handle("home", Pressed("go"))
    assert choose_first(phone) == "chosen"
