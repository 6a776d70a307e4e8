"""The event stream, in plain ASGI: with a thread a page, stalled pages would starve play."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, MutableMapping
from contextlib import aclosing, suppress
from typing import Any

import msgspec

from companion.base.language import speaking
from companion.model.view import View
from companion.table.tables import Tables
from web.server.access import SAFETY_HEADERS, OriginCheck
from web.server.api import ApiError
from web.server.language import language_for
from web.server.state import state_json

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Asgi = Callable[[Message, Receive, Send], Awaitable[None]]
Headers = dict[str, str]
Chunks = AsyncGenerator[bytes, None]

HEARTBEAT_SECONDS = 15
# A script cannot see the heartbeat, which is a comment. So our pages ask for `?pulse` as well.
PULSE = b"event: pulse\ndata:\n\n"
PULSE_SECONDS = 3
BACKLOG = 16  # a page that falls further behind skips the older views


class _Page:
    def __init__(self, first: View, language: str) -> None:
        self.language = language
        self.joined_at = first.version
        self.unsent = deque([_event(first, language)], maxlen=BACKLOG)
        self.news = asyncio.Event()


class EventStream:
    """Sends each of one table's views to every page that watches."""

    def __init__(self, tables: Tables, table_id: str, origins: OriginCheck) -> None:
        self._tables = tables
        self._table_id = table_id
        self._origins = origins
        self._pages: set[_Page] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        tables.watch(table_id, self._changed)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await serve_events(self._chunks, self._origins, scope, receive, send)

    async def _chunks(self, headers: Headers) -> Chunks:
        self._loop = asyncio.get_running_loop()
        page = _Page(self._tables.view(self._table_id), language_in(headers))
        self._pages.add(page)
        try:
            while True:
                chunk = b"".join(page.unsent) or b": still here\n\n"
                page.unsent.clear()
                page.news.clear()
                yield chunk
                await wait_for(page.news, HEARTBEAT_SECONDS)
        finally:
            self._pages.discard(page)

    def _changed(self, view: View) -> None:
        """Runs on the thread that made the move, so it only hands the view over."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._spread, view)

    def _spread(self, view: View) -> None:
        languages = {page.language for page in self._pages}
        events = {language: _event(view, language) for language in languages}
        for page in self._pages:
            if view.version > page.joined_at:
                page.unsent.append(events[page.language])
                page.news.set()


async def serve_events(
    source: Callable[[Headers], Chunks],
    origins: OriginCheck,
    scope: Message,
    receive: Receive,
    send: Send,
) -> None:
    """Until the page leaves or the source ends. An `ApiError` before the first chunk refuses."""
    headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
    async with aclosing(source(headers)) as chunks:
        try:
            with speaking(language_in(headers)):
                origins.check(headers.get("host", ""), headers.get("origin"))
                first = await anext(chunks)
        except ApiError as error:
            await send(_start(error.status, "application/json"))
            await send({"type": "http.response.body", "body": msgspec.json.encode(error.body)})
            return
        feeding = asyncio.create_task(_feed(first, chunks, send, scope.get("query_string")))
        leaving = asyncio.create_task(_leaving(receive))
        try:
            await asyncio.wait([feeding, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            leaving.cancel()
            feeding.cancel()
            with suppress(asyncio.CancelledError):
                await feeding


async def wait_for(news: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await news.wait()


def language_in(headers: Headers) -> str:
    return language_for(headers.get("cookie"), headers.get("accept-language"))


def event(json: bytes) -> bytes:
    return b"data: " + json + b"\n\n"


async def _feed(first: bytes, chunks: Chunks, send: Send, query: bytes | None) -> None:
    async def write(chunk: bytes) -> None:
        await send({"type": "http.response.body", "body": chunk, "more_body": True})

    async def pulse() -> None:
        while query == b"pulse":
            await asyncio.sleep(PULSE_SECONDS)
            await write(PULSE)

    await send(_start(200, "text/event-stream"))
    await write(first)
    pulsing = asyncio.create_task(pulse())
    try:
        async for chunk in chunks:
            await write(chunk)
    finally:
        pulsing.cancel()
    await send({"type": "http.response.body"})


async def _leaving(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _event(view: View, language: str) -> bytes:
    with speaking(language):
        return event(state_json(view))


def _start(status: int, content_type: str) -> Message:
    headers = {"Content-Type": content_type, "Cache-Control": "no-store", **SAFETY_HEADERS}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {"type": "http.response.start", "status": status, "headers": encoded}
