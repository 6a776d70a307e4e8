import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from companion.base.child_call import NICENESS, REST_SECONDS, Busy, ChildCall, Failed
from companion.base.errors import BadInput
from companion.base.language import speaking
from tests.clock import FakeClock

AMPLE = 60

# Calls the test back, and then stays on the line until the test hangs up.
CALL_BACK = (
    "import os, socket; line = socket.create_connection(('127.0.0.1', {port}));"
    "line.send(str(os.getpid()).encode()); line.recv(1)"
)


@pytest.fixture
def phone():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(AMPLE)
        yield server


def call_back(phone):
    return CALL_BACK.format(port=phone.getsockname()[1])


def test_an_errand_runs_at_a_low_priority_and_leaves_ours_alone():
    ours = os.nice(0)
    assert ChildCall("os:nice", AMPLE)(0) == min(ours + NICENESS, 19)
    assert os.nice(0) == ours


def test_large_things_travel_both_ways():
    assert ChildCall("builtins:bytes", AMPLE)(bytearray(b"nut" * 1_000_000)) == b"nut" * 1_000_000


def test_what_the_function_prints_does_not_spoil_its_answer(capfd):
    assert ChildCall("builtins:print", AMPLE)("chatter") is None
    assert capfd.readouterr() == ("", "chatter\n")


def test_the_child_speaks_the_callers_language_and_each_is_remembered_apart():
    errand = ChildCall("companion.base.language:spoken.get", AMPLE, keep=2)
    with speaking("fr"):
        assert errand() == "fr"
    assert errand() == "en"


def test_only_the_latest_results_are_kept():
    errand = ChildCall("os:urandom", AMPLE, keep=1)
    first = errand(16)
    assert errand(16) == first
    errand(8)
    assert errand(16) != first


def test_bad_input_reaches_the_caller_and_costs_the_next_one_nothing():
    errand = ChildCall("companion.base.text:parse_json", AMPLE)
    with pytest.raises(BadInput, match="there is nothing in it"):
        errand("")
    assert errand("[1]") == [1]


def test_after_a_crash_the_errand_rests(capfd):
    clock = FakeClock()
    errand = ChildCall("builtins:int", AMPLE, now=clock.now)
    with pytest.raises(Failed, match="builtins:int: ended with 1"):
        errand("acorn")
    assert "ValueError" in capfd.readouterr().err
    with pytest.raises(Failed):
        errand("7")
    clock.sleep(REST_SECONDS)
    assert errand("7") == 7


def test_a_child_that_takes_too_long_is_ended():
    before = psutil.Process().children()
    with pytest.raises(Failed, match=r"took more than 0\.2 s"):
        ChildCall("time:sleep", 0.2)(AMPLE)
    assert psutil.Process().children() == before


def test_a_second_errand_is_turned_away_but_a_kept_result_is_not(phone):
    kept = ChildCall("builtins:abs", AMPLE, keep=2)
    kept(-1)
    with ThreadPoolExecutor() as pool:
        pool.submit(ChildCall("builtins:exec", AMPLE), call_back(phone))
        with phone.accept()[0]:
            assert kept(-1) == 1
            with pytest.raises(Busy):
                kept(-2)
    assert kept(-2) == 2


def test_the_child_ends_when_its_caller_is_killed(phone):
    program = (
        "from companion.base.child_call import ChildCall;"
        + f" ChildCall('builtins:exec', 99)({call_back(phone)!r})"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as caller, phone.accept()[0] as line:
        line.settimeout(AMPLE)
        assert int(line.recv(20)) != caller.pid
        caller.kill()
        assert line.recv(1) == b""
