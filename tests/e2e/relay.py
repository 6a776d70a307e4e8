"""A network between a browser and a server on loopback, which a test can break."""

import asyncio
import threading
from contextlib import suppress
from itertools import cycle
from urllib.parse import urlsplit

EXCUSES = (
    b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n<h1>Bad Gateway</h1>",
    b'HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n{"busy": true}',
)


class Relay:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._weather = "fair"
        self._excuses = cycle(EXCUSES)
        self._servers, self._calls, self._deaf, self._streams = [], set(), set(), set()

    def to(self, url):
        """Another address for that server. Each has its own six connections in a browser."""

        def answer(reader, writer):
            return self._carry(reader, writer, urlsplit(url).port)

        self._servers.append(self._run(asyncio.start_server(answer, "127.0.0.1", 0)))
        return f"http://127.0.0.1:{self._servers[-1].sockets[0].getsockname()[1]}/"

    def refuse(self):
        """Ends every connection, and answers as a proxy does whose server is gone."""
        self._run(self._turn("refusing", lambda: self._calls))

    def fall_silent(self):
        """Nothing gets through any more, not even that the other side has closed."""
        self._run(self._turn("silent", set))

    def mend(self):
        """Lost requests fail now. A lost stream never learns of it, since it only listens."""
        self._run(self._turn("fair", lambda: self._deaf - self._streams))

    def close(self):
        self._run(self._end())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _turn(self, weather, to_end):
        self._weather = weather
        if weather == "silent":
            self._deaf |= self._calls
        for call in to_end():
            call.transport.abort()

    async def _end(self):
        for server in self._servers:
            server.close()
        await self._turn("refusing", lambda: self._calls)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _carry(self, reader, call, port):
        self._calls.add(call)
        if self._weather == "silent":
            self._deaf.add(call)
        onward = replies = None
        with suppress(OSError):
            while request := await reader.read(65536):
                if b"/events" in request.partition(b"\r\n")[0]:
                    self._streams.add(call)
                if call in self._deaf:
                    continue
                if self._weather == "refusing":
                    call.write(next(self._excuses))
                    break
                if not onward:
                    back, onward = await asyncio.open_connection("127.0.0.1", port)
                    replies = asyncio.create_task(self._carry_back(back, call))
                onward.write(request)
        self._calls.remove(call)
        call.close()
        if onward:
            onward.transport.abort()
            await replies

    async def _carry_back(self, back, call):
        with suppress(OSError):
            while reply := await back.read(65536):
                if call not in self._deaf and not call.is_closing():
                    call.write(reply)
        if call not in self._deaf:
            call.close()
