from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.auth import pin_auth
from companion.auth import pin_auth as hashing
from companion.auth.pin_auth import DEVICES, NotAdmitted, PinAuth
from companion.games import GAMES
from companion.store.store import Store
from companion.table.tables import Tables
from tests.clock import FakeClock

PIN = "86420975"
MINUTE = 60


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def tables(tmp_path, clock):
    return Tables(Store(tmp_path / "woodlight.db", GAMES), GAMES, clock.now)


@pytest.fixture
def auth(tables, monkeypatch):
    monkeypatch.setattr(hashing, "COST", 2**8)
    auth = PinAuth(tables.store, tables.now, open_without_pin=False)
    auth.set_pin(PIN)
    return auth


def guess(auth, pin, device="tablet"):
    try:
        auth.check(pin, device)
    except NotAdmitted as refusal:
        return "wrong" if refusal.checked else "too soon", refusal.wait
    return "right", 0


def test_the_pin_is_stored_only_as_a_salted_hash(auth, tmp_path):
    assert not any(PIN.encode() in file.read_bytes() for file in tmp_path.iterdir())
    assert pin_auth.hash_pin(PIN).digest != pin_auth.hash_pin(PIN).digest


def test_the_wait_doubles_up_to_five_minutes_and_always_ends(auth, clock):
    waits = []
    for _ in range(11):
        waits.append(guess(auth, "0000")[1])
        clock.sleep(waits[-1])
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300, 300]
    assert guess(auth, PIN) == ("right", 0)
    assert guess(auth, "0000") == ("wrong", 0)


def test_guesses_in_parallel_gain_nothing(auth):
    with ThreadPoolExecutor(10) as pool:
        verdicts = [verdict for verdict, _ in pool.map(guess, [auth] * 40, ["0000"] * 40)]
    assert verdicts.count("wrong") == 3


def test_a_restart_does_not_shorten_the_wait(auth, tables):
    for _ in range(3):
        guess(auth, "0000")
    clock = FakeClock()
    clock.time = 0
    restarted = PinAuth(tables.store, clock.now, open_without_pin=False)
    assert guess(restarted, PIN) == ("too soon", 5)
    clock.sleep(5)
    assert guess(restarted, "0000") == ("wrong", 10)


def test_one_tablets_guesses_neither_stop_a_grown_up_nor_are_forgiven_by_one(auth):
    for _ in range(3):
        guess(auth, "0000")
    assert guess(auth, PIN, "phone") == ("right", 0)
    assert guess(auth, PIN) == ("too soon", 5)


def test_ever_new_addresses_run_out_of_guesses(auth):
    verdicts = [guess(auth, "0000", f"device-{n}")[0] for n in range(100)]
    assert verdicts.count("wrong") == DEVICES + 3


def test_the_tables_are_free_while_a_pin_is_hashed(auth, tables, monkeypatch):
    def scrypt(pin, *_):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(tables.open, pin).result(timeout=20)
        return pin.encode()

    monkeypatch.setattr(hashing, "_scrypt", scrypt)
    auth.set_pin("1111")
    guess(auth, "2222")
    assert "1111" in tables
    assert "2222" in tables


def test_a_session_ends_after_half_an_hour_unused(auth, clock):
    token = auth.unlock(PIN, "phone")
    clock.sleep(29 * MINUTE)
    assert auth.admits(token)
    clock.sleep(30 * MINUTE)
    assert not auth.admits(token)


def test_a_session_in_use_ends_after_eight_hours(auth, clock):
    token, minutes = auth.unlock(PIN, "phone"), 0
    while auth.admits(token) and minutes < 1000:
        clock.sleep(20 * MINUTE)
        minutes += 20
    assert minutes == 8 * 60
