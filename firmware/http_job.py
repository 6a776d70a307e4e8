"""The job that serves a site."""

import socket
from functools import partial

import uvicorn

from firmware.connection import Connection
from firmware.jobs import Job
from web.events import Asgi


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
