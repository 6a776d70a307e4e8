"""How a site is put together: blueprints are module-level, and each app gives them its values."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from flask import Blueprint, Flask, current_app

from web.server.events import Asgi

Value = TypeVar("Value")


class PerApp(Generic[Value]):
    """A value that each app has its own of. Call it during a request."""

    def __init__(self, make: Callable[[], Value] | None = None) -> None:
        """It is made on first use. Without `make`, a `Feature` must give it."""
        self._make = make
        self._key = f"woodlight-{id(self)}"
        self._lock = threading.Lock()

    def __call__(self) -> Value:
        with self._lock:
            if self._make and self._key not in current_app.extensions:
                self.set(current_app, self._make())
        value: Value = current_app.extensions[self._key]
        return value

    def set(self, app: Flask, value: Value) -> None:
        app.extensions[self._key] = value


@dataclass(frozen=True)
class Feature:
    """Routes, with all that they need to run."""

    blueprints: Sequence[Blueprint] = ()
    values: Mapping[PerApp[Any], object] = field(default_factory=dict)
    link: tuple[str, str] | None = None  # the English label and the address of its page
    stream_at: Callable[[str], Asgi | None] = lambda _path: None  # its event stream for a path
    jobs: Sequence[Callable[[], None]] = ()  # each gets a thread, and runs for ever
    close: Callable[[], None] = lambda: None

    def add_to(self, app: Flask) -> None:
        for holder, value in self.values.items():
            holder.set(app, value)
        for blueprint in self.blueprints:
            app.register_blueprint(blueprint)
