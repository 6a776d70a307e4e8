"""Runs a service's long jobs side by side."""

import logging
import socket
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial

import uvicorn

from firmware.connection import Connection
from web.events import Asgi

Job = Callable[[], None]

log = logging.getLogger("woodlight")


def http_job(site: Asgi, listener: socket.socket, came_round: Job = lambda: None) -> Job:
    async def each_second() -> None:
        came_round()

    config = uvicorn.Config(
        site,
        http=Connection,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        callback_notify=each_second,
        timeout_notify=0,
    )
    return partial(uvicorn.Server(config).run, [listener])


def run_together(jobs: Sequence[Job], stop: threading.Event, wait: Job | None = None) -> None:
    """If one job ends, so does the process: a restart is better than limping on.

    `wait` runs on this thread, and returns when `stop` is set.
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

    for job in jobs:
        threading.Thread(target=run, args=(job,), daemon=True).start()
    (wait or stop.wait)()
    if failed.is_set():
        sys.exit(1)
