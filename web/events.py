"""The event stream, in plain ASGI: with a thread a page, stalled pages would starve play."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any

import msgspec

from companion.table.owner import Owner
from companion.table.view import View
from companion.words.language import speaking
from web.access import SAFETY_HEADERS, Gate
from web.api import ApiError
from web.language import language_for
from web.state import state_json

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Asgi = Callable[[Message, Receive, Send], Awaitable[None]]

HEARTBEAT_SECONDS = 15
BACKLOG = 16  # a page that falls further behind skips the older views


class _Page:
    def __init__(self, first: View, language: str) -> None:
        self.language = language
        self.joined_at = first.version
        self.unsent = deque([_event(first, language)], maxlen=BACKLOG)
        self.news = asyncio.Event()


class EventStream:
    """Sends each of one table's views to every page that watches."""

    def __init__(self, owner: Owner, table_id: str, gate: Gate) -> None:
        self._owner = owner
        self._table_id = table_id
        self._gate = gate
        self._pages: set[_Page] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        owner.watch(table_id, self._changed)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        try:
            self._gate.check(headers.get("host", ""), headers.get("origin"))
        except ApiError as error:
            await send(_start(error.status, "application/json"))
            await send({"type": "http.response.body", "body": msgspec.json.encode(error.body)})
            return
        self._loop = asyncio.get_running_loop()
        language = language_for(headers.get("cookie"), headers.get("accept-language"))
        page = _Page(self._owner.view(self._table_id), language)
        self._pages.add(page)
        feeding = asyncio.create_task(_feed(page, send))
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            self._pages.discard(page)
            feeding.cancel()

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


async def _feed(page: _Page, send: Send) -> None:
    await send(_start(200, "text/event-stream"))
    while True:
        chunk = b"".join(page.unsent) or b": still here\n\n"
        page.unsent.clear()
        page.news.clear()
        await send({"type": "http.response.body", "body": chunk, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await page.news.wait()


def _event(view: View, language: str) -> bytes:
    with speaking(language):
        return b"data: " + state_json(view) + b"\n\n"


def _start(status: int, content_type: str) -> Message:
    headers = {"Content-Type": content_type, "Cache-Control": "no-store", **SAFETY_HEADERS}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {"type": "http.response.start", "status": status, "headers": encoded}
