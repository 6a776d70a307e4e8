from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.auth import pin_auth
from companion.auth.guesses import DEVICES
from companion.auth.pin_auth import Keeper, NotAdmitted
from companion.store.store import Store
from companion.table.tables import Owner
from tests.clock import FakeClock

PIN = "86420975"
MINUTE = 60


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def owner(tmp_path, clock):
    return Owner(Store(tmp_path / "woodlight.db"), clock.now)


@pytest.fixture
def keeper(owner, monkeypatch):
    monkeypatch.setattr(pin_auth, "COST", 2**8)
    keeper = Keeper(owner.store, owner.now, open_without_pin=False)
    keeper.set_pin(PIN)
    return keeper


def guess(keeper, pin, device="tablet"):
    try:
        keeper.check(pin, device)
    except NotAdmitted as refusal:
        return "wrong" if refusal.checked else "too soon", refusal.wait
    return "right", 0


def test_the_pin_is_stored_only_as_a_salted_hash(keeper, tmp_path):
    assert not any(PIN.encode() in file.read_bytes() for file in tmp_path.iterdir())
    assert pin_auth.hash_pin(PIN).digest != pin_auth.hash_pin(PIN).digest


def test_the_wait_doubles_up_to_five_minutes_and_always_ends(keeper, clock):
    waits = []
    for _ in range(11):
        waits.append(guess(keeper, "0000")[1])
        clock.sleep(waits[-1])
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300, 300]
    assert guess(keeper, PIN) == ("right", 0)
    assert guess(keeper, "0000") == ("wrong", 0)


def test_guesses_in_parallel_gain_nothing(keeper):
    with ThreadPoolExecutor(10) as pool:
        verdicts = [verdict for verdict, _ in pool.map(guess, [keeper] * 40, ["0000"] * 40)]
    assert verdicts.count("wrong") == 3


def test_a_restart_does_not_shorten_the_wait(keeper, owner):
    for _ in range(3):
        guess(keeper, "0000")
    clock = FakeClock()
    clock.time = 0
    restarted = Keeper(owner.store, clock.now, open_without_pin=False)
    assert guess(restarted, PIN) == ("too soon", 5)
    clock.sleep(5)
    assert guess(restarted, "0000") == ("wrong", 10)


def test_one_tablets_guesses_neither_stop_a_grown_up_nor_are_forgiven_by_one(keeper):
    for _ in range(3):
        guess(keeper, "0000")
    assert guess(keeper, PIN, "phone") == ("right", 0)
    assert guess(keeper, PIN) == ("too soon", 5)


def test_ever_new_addresses_run_out_of_guesses(keeper):
    verdicts = [guess(keeper, "0000", f"device-{n}")[0] for n in range(100)]
    assert verdicts.count("wrong") == DEVICES + 3


def test_the_tables_are_free_while_a_pin_is_hashed(keeper, owner, monkeypatch):
    def scrypt(pin, *_):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(owner.open, pin).result(timeout=20)
        return pin.encode()

    monkeypatch.setattr(pin_auth, "_scrypt", scrypt)
    keeper.set_pin("1111")
    guess(keeper, "2222")
    assert "1111" in owner
    assert "2222" in owner


def test_a_session_ends_after_half_an_hour_unused(keeper, clock):
    token = keeper.unlock(PIN, "phone")
    clock.sleep(29 * MINUTE)
    assert keeper.admits(token)
    clock.sleep(30 * MINUTE)
    assert not keeper.admits(token)


def test_a_session_in_use_ends_after_eight_hours(keeper, clock):
    token, minutes = keeper.unlock(PIN, "phone"), 0
    while keeper.admits(token) and minutes < 1000:
        clock.sleep(20 * MINUTE)
        minutes += 20
    assert minutes == 8 * 60
