import asyncio

import pytest

from web.server.threads import on_threads


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_request_that_comes_as_python_exits_is_turned_away_quietly(app, monkeypatch, method):
    monkeypatch.setattr("concurrent.futures.thread._shutdown", True)
    sent = []

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "http_version": "1.1", "method": method, "path": "/healthz"}
    asyncio.run(on_threads(app)(scope | {"headers": [], "query_string": b""}, receive, send))
    assert sent[0]["status"] == 503
