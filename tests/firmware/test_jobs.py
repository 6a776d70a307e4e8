import threading

import pytest

from firmware.runtime.jobs import run_together
from tests.firmware.running import PATIENCE


@pytest.mark.parametrize("job", [lambda: None, lambda: 1 / 0], ids=["returns", "raises"])
def test_a_job_that_ends_stops_the_others_and_fails_the_process(job):
    stop = threading.Event()
    with pytest.raises(SystemExit, match="1"):
        run_together([stop.wait, job], stop, lambda: stop.wait(PATIENCE))
    assert stop.is_set()


def test_an_orderly_stop_waits_for_interrupted_jobs_and_takes_no_offence(monkeypatch, caplog):
    monkeypatch.setattr("firmware.runtime.jobs.JOIN_SECONDS", PATIENCE)
    stop, interrupted, ended = threading.Event(), threading.Event(), []

    def job():
        ended.append(interrupted.wait(PATIENCE))
        raise OSError("its socket was closed")

    run_together([job], stop, stop.set, interrupted.set)
    assert (ended, caplog.text) == ([True], "")
