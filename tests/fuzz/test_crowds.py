"""Many pages at one table, of which most stall or vanish."""

import json
import socket
import struct
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import httpx
import pytest
import uvicorn
from flask import Flask, request

from firmware.runtime import http
from tests.e2e.demo import PATIENCE_SECONDS, Demo, until
from tests.trials import TRIALS, times
from web.server.api import MAX_BODY_BYTES, handle_errors
from web.server.threads import on_threads


def head(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def posting(path, length):
    return head(f"POST {path}", "Content-Type: application/json", f"Content-Length: {length}")


WATCH = head("GET /api/events")
UNFINISHED = [
    b"",
    WATCH[:30],
    posting("/api/moves", 99) + b"{",
    posting("/grown-ups/uploads", 10**7),
]


def call(port, words):
    page = socket.socket()
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)  # so that not reading soon tells
    page.settimeout(PATIENCE_SECONDS)
    page.connect(("127.0.0.1", port))
    page.sendall(words)
    return page


def next_version(lines):
    return json.loads(next(line for line in lines if line.startswith(b"data: "))[6:])["version"]


def catch_up(lines, version):
    while next_version(lines) < version:
        pass


def sockets_of(process):
    """Its descriptors but for files, since SQLite keeps one more after the first good copy."""
    return process.num_fds() - len(process.open_files())


def test_forty_pages_follow_a_game_while_two_hundred_stall(tmp_path, record_property):
    with ExitStack() as stack:
        demo = Demo(tmp_path, "--host", "127.0.0.1")
        stack.callback(demo.stop)
        app, port = demo.children()[0], urlsplit(demo.url).port
        demo.start(game="duel")
        pages = [stack.enter_context(call(port, WATCH)) for _page in range(40)]
        watchers = [stack.enter_context(page.makefile("rb")) for page in pages]

        def play():
            for move in ("deal", "pass", "undo", "undo"):
                assert demo.move(move) == "ok"
                version = demo.view["version"]
                for lines in watchers:
                    catch_up(lines, version)

        play()
        descriptors, sizes = sockets_of(app), [app.memory_info().rss]
        for _wave in range(times(1)):
            crowd = [call(port, words) for words in [WATCH, *UNFINISHED] * 40]
            play()
            for page in crowd[::2]:
                page.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            for page in crowd:
                page.close()
            until(lambda: sockets_of(app) <= descriptors, "the descriptors to come back")
            # This queues behind the uploads that were given up, and so waits for them.
            with call(port, posting("/api/moves", 10**7)) as page:
                assert page.recv(12) == b"HTTP/1.1 413"
            sizes.append(app.memory_info().rss)
        if TRIALS > 1:  # only a full run has the time to see them let go
            for words in [WATCH, *UNFINISHED] * 40:
                stack.enter_context(call(port, words))
            give_up_at = time.monotonic() + 3 * http.STALL_SECONDS
            play()
            while sockets_of(app) > descriptors:
                assert time.monotonic() < give_up_at
                play()
                time.sleep(1)
        with call(port, WATCH) as page, page.makefile("rb") as lines:
            assert next_version(lines) == demo.view["version"]
    assert "Traceback" not in demo.log.read_text()
    before, first, last = (f"{sizes[wave] / 1e6:.0f}" for wave in (0, 1, -1))
    figure = (
        f"{len(sizes) - 1} waves; App has {before} MB before, {first} after one, {last} at last"
    )
    record_property("figure", figure)


UNDER_THE_USUAL_LIMIT = ("sh", "-c", 'ulimit -Sn 1024; exec "$0" -m firmware "$@"', sys.executable)


def is_open(page):
    page.setblocking(False)
    try:
        while page.recv(65536):
            pass
    except BlockingIOError:
        return True
    except ConnectionResetError:
        pass
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="900 callers must fit the listener's queue")
def test_a_page_gets_in_when_stalled_ones_have_taken_all_the_room(tmp_path):
    http.most_connections()  # this process needs the descriptors too
    with ExitStack() as stack:
        demo = Demo(tmp_path, "--host", "127.0.0.1", program=UNDER_THE_USUAL_LIMIT)
        stack.callback(demo.stop)
        app, port = demo.children()[0], urlsplit(demo.url).port
        most = sockets_of(app) + http.MOST_CONNECTIONS

        def watchers(count):
            pages = [stack.enter_context(call(port, WATCH)) for _page in range(count)]
            assert {page.recv(12) for page in pages} == {b"HTTP/1.1 200"}
            return pages

        def a_new_page_follows_a_game():
            # With as many connections as a browser opens, the first of them used last.
            first, *others = (stack.enter_context(call(port, b"")) for _connection in range(6))
            for page in [*others, first]:
                page.sendall(WATCH)
                assert page.recv(12) == b"HTTP/1.1 200"
            httpx.post(f"{demo.url}api/game", json={"game": "duel"}, trust_env=False)
            view = httpx.get(f"{demo.url}api/state", trust_env=False).json()
            with first.makefile("rb") as lines:
                catch_up(lines, view["version"])
            assert (view["state"]["game"], view["faults"]) == ("duel", [])
            until(lambda: sockets_of(app) <= most, "the limit to hold")

        school = watchers(340)
        app.suspend()  # so that they all arrive at once
        try:
            for words in UNFINISHED[:3] * 300:
                stack.enter_context(call(port, words))
        finally:
            app.resume()
        a_new_page_follows_a_game()
        assert all(map(is_open, school))

        for _wave in range(8):
            watchers(100)
        a_new_page_follows_a_game()
        assert not any(map(is_open, school))  # by now they are the ones that stall
    assert "Traceback" not in demo.log.read_text()


@pytest.fixture
def server(monkeypatch):
    """A small site, with little patience."""
    monkeypatch.setattr(http, "STALL_SECONDS", 0.5)
    flask = Flask(__name__)
    handle_errors(flask)
    flask.post("/<path:_path>", endpoint="echo")(lambda _path: request.get_data())
    flask.get("/large")(lambda: (b"x" * 100_000 for _chunk in range(100)))
    config = uvicorn.Config(
        on_threads(flask), http=http.HttpConnection, lifespan="off", ws="none", log_config=None
    )
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    server.port = listener.getsockname()[1]
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    until(lambda: server.started)
    yield server
    server.should_exit = True
    thread.join(PATIENCE_SECONDS)


def test_stalled_connections_are_let_go(server):
    with ExitStack() as stack:
        pages = [stack.enter_context(call(server.port, words)) for words in UNFINISHED[:3]]
        if sys.platform == "linux":
            assert stack.enter_context(call(server.port, head("GET /large"))).recv(1) == b"H"
        for page in pages:
            with suppress(ConnectionResetError):
                assert page.recv(1) == b""
        until(lambda: not server.server_state.connections, "every connection to end")


def test_a_body_may_come_in_chunks(server, monkeypatch):
    monkeypatch.setattr(http, "STALL_SECONDS", PATIENCE_SECONDS)
    url = f"http://127.0.0.1:{server.port}/echo"
    with closing(httpx.Client(trust_env=False, timeout=PATIENCE_SECONDS)) as client:
        assert client.post(url, content=iter([b"one ", b"two"])).text == "one two"
        assert client.post(url, content=iter([b"x" * MAX_BODY_BYTES, b"x"])).status_code == 413
