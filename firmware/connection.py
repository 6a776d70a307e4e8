"""An HTTP connection that is let go when it stalls. Uvicorn's own would wait for ever."""

import asyncio
import socket

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

STALL_SECONDS = 30.0
LEAST_BYTES = 16_000  # in that time, of a request that is not yet whole


class Connection(H11Protocol):
    _deadline: asyncio.TimerHandle | None = None
    _heard = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Linux then ends a connection whose other side has vanished, or has stopped reading.
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            milliseconds = round(STALL_SECONDS * 1000)
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, milliseconds)
        self._wait_afresh()

    def data_received(self, data: bytes) -> None:
        self._heard += len(data)
        if self._heard >= LEAST_BYTES:
            self._wait_afresh()
        super().data_received(data)

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._wait_afresh()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _wait_afresh(self) -> None:
        self._stop_waiting()
        self._heard = 0
        self._deadline = self.loop.call_later(STALL_SECONDS, self._give_up)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def _give_up(self) -> None:
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self.transport.close()
