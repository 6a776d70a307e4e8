"""Runs a process's long jobs side by side."""

import logging
import sys
import threading
from collections.abc import Callable, Sequence

JOIN_SECONDS = 0.5

Job = Callable[[], None]

log = logging.getLogger("woodlight")


def run_together(
    jobs: Sequence[Job],
    stop: threading.Event,
    wait: Job | None = None,
    interrupt: Job | None = None,
) -> None:
    """If one job ends, so does the process: a restart is better than limping on.

    `wait` runs on this thread, and returns when `stop` is set. Jobs are left running, unless
    there is an `interrupt` to make them return.
    """
    failed = threading.Event()

    def run(job: Job) -> None:
        try:
            job()
        except Exception:
            if not stop.is_set():
                log.exception("Woodlight has failed")
        finally:
            if not stop.is_set():
                failed.set()
                stop.set()

    threads = [threading.Thread(target=run, args=(job,), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        (wait or stop.wait)()
    finally:
        stop.set()
        if interrupt:
            interrupt()
            for thread in threads:
                thread.join(JOIN_SECONDS)
    if failed.is_set():
        sys.exit(1)
