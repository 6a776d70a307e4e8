"""Each tablet's event stream. It carries scenes, and never a hand."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from functools import partial

import msgspec
from werkzeug.http import parse_cookie

from companion.classroom.screens.screens import Screens
from companion.words.language import speaking
from web.access import SAFETY_HEADERS, Gate
from web.api import ApiError
from web.classroom.screens.joining import COOKIE
from web.classroom.screens.playing import not_yours, scene_of
from web.events import HEARTBEAT_SECONDS, Asgi, Message, Receive, Send
from web.language import language_for

_PATH = re.compile(r"/t/([^/]+)/api/events")


class Streams:
    def __init__(self, screens: Screens, gate: Gate) -> None:
        self._screens = screens
        self._gate = gate
        self._pages: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def at(self, path: str) -> Asgi | None:
        found = _PATH.fullmatch(path)
        return partial(self._serve, found[1]) if found else None

    async def _serve(self, table_id: str, scope: Message, receive: Receive, send: Send) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        token = parse_cookie(headers.get("cookie")).get(COOKIE, "")
        try:
            self._gate.check(headers.get("host", ""), headers.get("origin"))
            if (table := self._screens.table(table_id, token)) is None:
                raise not_yours()
        except ApiError as error:
            await _begin(send, error.status, "application/json")
            await send({"type": "http.response.body", "body": msgspec.json.encode(error.body)})
            return
        news = asyncio.Event()
        self._pages[table_id].add(news)
        loop = asyncio.get_running_loop()
        table.on_change = partial(_wake, loop, self._pages[table_id])
        self._screens.hear_from(table_id, streams=1)
        language = language_for(headers.get("cookie"), headers.get("accept-language"))
        feeding = asyncio.create_task(self._feed(table_id, token, language, news, send))
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            feeding.cancel()
            self._pages[table_id].discard(news)
            self._screens.hear_from(table_id, streams=-1)

    async def _feed(
        self, table_id: str, token: str, language: str, news: asyncio.Event, send: Send
    ) -> None:
        """Ends when the tablet loses its table. A slow one skips to the latest scene."""
        await _begin(send, 200, "text/event-stream")
        news.set()
        while table := self._screens.table(table_id, token):
            chunk = b": still here\n\n"
            if news.is_set():
                news.clear()
                with speaking(language):
                    chunk = b"data: " + msgspec.json.encode(scene_of(table)) + b"\n\n"
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await news.wait()
        await send({"type": "http.response.body"})


def _wake(loop: asyncio.AbstractEventLoop, pages: set[asyncio.Event]) -> None:
    """Runs on the thread that made the move."""
    for news in list(pages):
        loop.call_soon_threadsafe(news.set)


async def _begin(send: Send, status: int, content_type: str) -> None:
    headers = {"Content-Type": content_type, "Cache-Control": "no-store", **SAFETY_HEADERS}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
