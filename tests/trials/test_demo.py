"""The real `woodlight demo`, killed, on a failing disk, and with no network."""

import subprocess
import sys
from random import Random

import pytest

from tests.e2e.demo import until
from tests.trials import TRIALS, times


def restart(demo, with_device):
    """The emulated cards and tags stay where they lie, as real ones would."""
    before, restarts = demo.state, demo.log.read_text().count("is ready")
    for child in demo.children()[: 1 + with_device]:
        child.kill()
    until(lambda: demo.log.read_text().count("is ready") > restarts, "the restart")
    demo.wait_until_healthy()
    assert demo.view["cue"] is None
    assert "refused" not in [event["kind"] for event in demo.press("go")]
    assert demo.state == before
    return before


def test_what_lies_on_the_readers_is_not_played_again(start_demo, record_property):
    demo, chance = start_demo(), Random(1)
    demo.http.headers["Connection"] = "close"
    for number in range(kills := times(1)):
        with_device = number % 2 == 0  # as in a power cut; a crash takes App alone
        cards = [f"lake-{n}" for n in chance.sample(range(1, 8), chance.randint(1, 4))]
        demo.start(game="crossing")
        for space, card in enumerate(cards, start=1):
            demo.lay(card, f"slot-{space}")
        before = restart(demo, with_device)
        demo.lay("poppy-1", "slot-7")
        assert demo.state["face_down"] == [*before["face_down"], 7]
        for space in range(1, 8):
            demo.put(f"slot-{space}", uid=None)

        demo.start(game="duel")
        demo.move("deal")
        demo.lay("empty-1", "stump")  # the other player could rightly turn it again
        before = restart(demo, with_device)
        demo.put("stump", uid=None)
        demo.press("undo")
        assert demo.state != before
        demo.press("undo")
        assert demo.state["phase"] == "plant"
    record_property("figure", f"{2 * kills} kills of App, with Device or alone")


def test_it_plays_with_no_network_on_a_full_and_on_a_read_only_disk(tmp_path, record_property):
    sealed = ["unshare", "--map-root-user", "--mount", "--net"]
    if sys.platform != "linux" or subprocess.run([*sealed, "true"], check=False).returncode:
        pytest.skip("needs Linux, with user namespaces")
    by_itself = ["--wait"] if TRIALS > 1 else []
    command = [*sealed, sys.executable, "-m", "tests.trials.sealed", tmp_path, *by_itself]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    record_property("figure", "a real file system of 1 MB; loopback only")
