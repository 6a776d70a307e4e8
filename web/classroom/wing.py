"""The teacher's service is built of wings: the dashboard, the screen tables and the Pi tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from flask import Blueprint

from web.events import Asgi


@dataclass(frozen=True)
class Wing:
    blueprints: Sequence[Blueprint] = ()
    stream_at: Callable[[str], Asgi | None] = lambda _path: None  # its event stream for a path
    jobs: Sequence[Callable[[], None]] = ()  # each gets a thread, and runs for ever
    close: Callable[[], None] = lambda: None
