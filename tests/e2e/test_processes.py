"""Starting, stopping, dying and coming back."""

import json
import signal
import subprocess
import sys

import psutil
import pytest

from tests.e2e.demo import until


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=str)
def test_ending_the_command_ends_its_children_and_the_game_resumes(start_demo, how):
    demo = start_demo()
    demo.start(game="duel")
    demo.move("deal")
    demo.touch("basket-4")
    before, children = demo.view, demo.children()
    assert len(children) == 2
    demo.process.send_signal(how)
    until(lambda: not any(map(alive, children)), "the children to end")
    after = start_demo().view
    assert (after["state"], after["prompt"]["kind"]) == (before["state"], "wake")
    assert after["version"] > before["version"]


@pytest.mark.parametrize("victim", [0, 1], ids=["App", "Device"])
def test_if_one_process_dies_the_other_carries_on_and_they_meet_again(demo, victim):
    demo.start(game="crossing")
    demo.lay("lake-1", "slot-1")
    children = demo.children()
    children[victim].kill()
    until(lambda: "starting it again" in demo.log.read_text(), "the restart")
    demo.http.headers["Connection"] = "close"
    demo.wait_until_healthy()
    assert alive(children[1 - victim])
    demo.press("go")
    demo.lay("lake-2", "slot-2")
    assert (demo.state["face_down"], demo.view["rail"][:2]) == ([1, 2], ["held", "held"])


def test_a_second_woodlight_on_the_same_data_is_refused(demo):
    command = [sys.executable, "-m", "firmware", "demo", "--port", "0", "--data", demo.data]
    second = subprocess.run(command, capture_output=True, text=True, timeout=30, check=False)
    assert second.returncode == 2
    assert second.stderr == f"woodlight: {demo.data}: another Woodlight is using this folder\n"


def test_the_event_stream_starts_with_the_state_and_follows_it(demo):
    with demo.http.stream("GET", "api/events") as stream:
        views = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        assert next(views) == demo.view
        demo.start(game="duel")
        assert next(views) == demo.view
    assert demo.http.get("api/events", headers={"Host": "other.example"}).status_code == 403


def test_two_games_that_differ_in_their_secrets_give_the_same_events_and_log(start_demo, tmp_path):
    def told(name, cards, trees):
        demo = start_demo(folder=tmp_path / name)
        with demo.http.stream("GET", "api/events") as stream:
            demo.start(game="crossing")
            for space, card in enumerate(cards, start=1):
                demo.lay(card, f"slot-{space}")
            demo.lift("slot-2")
            demo.start(game="duel")
            for tree in trees:
                demo.touch(tree)
            last, events = demo.view["version"], []
            for line in filter(None, stream.iter_lines()):
                events.append(line)
                if json.loads(line[5:])["version"] == last:
                    break
        return events, demo.log.read_text().replace(demo.url, "")

    one = told("one", ["lake-1", "joker-2"], ["basket-1", "wolf-2"])
    assert one == told("two", ["jump-3", "poppy-9"], ["empty-4", "signpost-1"])
    assert "laid a card on space 2" in one[1]


def test_a_device_that_hangs_is_a_fault_until_it_goes_on(demo):
    device = demo.children()[1]
    device.suspend()
    try:
        until(lambda: demo.http.get("healthz").status_code == 503, "the failing health check")
        assert [fault["problem"] for fault in demo.view["faults"]] == ["offline"]
    finally:
        device.resume()
    demo.wait_until_healthy()
    assert demo.touch("wolf-1")[0]["kind"] == "proposed"


def test_the_log_stays_english_whoever_visits(demo):
    demo.http.headers["Accept-Language"] = "de"
    demo.start(game="duel")
    until(lambda: "A new game begins." in demo.log.read_text(), "the line in the log")
