"""Proof that whoever chooses the first PIN stands at the table."""

import threading
from collections.abc import Callable
from typing import Literal

PATIENCE_SECONDS = 30  # after a device's latest request


class Presence:
    """A device asks, somebody presses Go or touches a stump, and the device asks again."""

    def __init__(self, signs: Callable[[], int], now: Callable[[], float]) -> None:
        self._signs = signs  # counts those presses and touches
        self._now = now
        self._asked_at: dict[str, float] = {}
        self._wish: tuple[str, str] | None = None  # the device and the PIN that a press confirms
        self._signs_before = 0
        self._lock = threading.Lock()

    def ask(self, device: str, pin: str) -> Literal["granted", "press_needed", "contested"]:
        with self._lock:
            now, signs = self._now(), self._signs()
            waiting = {who: at for who, at in self._asked_at.items() if now < at + PATIENCE_SECONDS}
            self._asked_at = waiting | {device: now}
            if len(self._asked_at) > 1:
                # A press cannot say which of two devices it is meant for.
                self._wish = None
                return "contested"
            if waiting and self._wish == (device, pin) and signs > self._signs_before:
                self._wish, self._asked_at = None, {}
                return "granted"
            self._wish, self._signs_before = (device, pin), signs
            return "press_needed"
