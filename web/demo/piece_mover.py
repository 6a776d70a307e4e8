"""Moves pieces on the emulated readers, and takes as long over it as the table needs."""

import math
from collections.abc import Callable, Mapping

from companion.base.clock import Clock
from companion.base.errors import DeviceAway
from companion.model.inputs import slot_name, space_of
from companion.model.view import View
from companion.rail import REST_SECONDS
from web.demo.emulator import STICKERS, Emulator

TOUCH_SECONDS = 0.15  # at the least, in case the answer that comes is to something else
STEADY_SECONDS = 1.2  # a piece that is back on a stump sooner counts as a wobbling hand
SETTLE_SECONDS = REST_SECONDS + 0.25  # until a slot has seen a card, and it has come to rest
PATIENCE = 3.0  # for an answer; a reader that is out of order gives none
GLANCE = 0.01


class PieceMover:
    def __init__(self, emulator: Emulator, view: Callable[[], View], clock: Clock) -> None:
        self._emulator = emulator
        self._view = view
        self._clock = clock
        self._touched: dict[str, tuple[str, float]] = {}  # each stump's last piece, and when

    def touch(self, piece: str, stump: str) -> None:
        last, lifted_at = self._touched.get(stump, ("", -math.inf))
        if piece == last:
            self._clock.sleep(max(0.0, lifted_at + STEADY_SECONDS - self._clock.now()))
        self._answered(stump, piece, at_least=TOUCH_SECONDS)
        self._emulator.lay(stump, [])
        self._touched[stump] = piece, self._clock.now()

    def lay(self, card: str, space: int) -> None:
        self._answered(slot_name(space), card)

    def lift(self, space: int) -> None:
        self._answered(slot_name(space), None)

    def astray(self, cards: Mapping[int, str]) -> dict[int, bool]:
        """The working slots that do not hold just these cards, and whether anything lies there."""
        try:
            lying = self._emulator.lying()
        except DeviceAway:
            return {}
        return {
            space: bool(uids)
            for reader, uids in lying.items()
            if (space := space_of(reader)) and self.reads(space) and uids != _uids(cards.get(space))
        }

    def arrange(self, cards: Mapping[int, str]) -> None:
        """Leaves just these cards on the Rail."""
        spaces = self.astray(cards)
        if not spaces:
            return
        for space in spaces:
            self._emulator.lay(slot_name(space), _uids(cards.get(space)))
        wrong = {"clear", "missing", "stray", "crowded"}
        settle = SETTLE_SECONDS if spaces.keys() & cards.keys() else 0.0
        self._wait(lambda: wrong.isdisjoint(self._view().rail), at_least=settle)

    def reads(self, space: int) -> bool:
        marks = self._view().rail
        return space <= len(marks) and marks[space - 1] != "dead"

    def _answered(self, reader: str, piece: str | None, at_least: float = 0.0) -> None:
        cue = self._view().cue
        self._emulator.lay(reader, _uids(piece))
        self._wait(lambda: self._view().cue != cue, at_least)

    def _wait(self, done: Callable[[], bool], at_least: float) -> None:
        give_up_at = self._clock.now() + PATIENCE
        self._clock.sleep(at_least)
        while not done() and self._clock.now() < give_up_at:
            self._clock.sleep(GLANCE)


def _uids(piece: str | None) -> list[str]:
    return [STICKERS[piece]] if piece else []
