"""Joining a classroom, leaving it, and how the table stands with it."""

import threading
from typing import TYPE_CHECKING, Literal

from companion.base.addresses import Address
from companion.table.context import Home
from firmware.mqtt.membership import MEMBERSHIP, Membership, password_for
from firmware.mqtt.pair_client import enquire, knock

if TYPE_CHECKING:
    from firmware.mqtt.client import Courier
    from firmware.mqtt.discovery import Found

GRACE_SECONDS = 0.5

Standing = Literal["alone", "turned_down", "removed", "waiting", "connected", "out_of_reach"]


class Line:
    def __init__(self, home: Home, host: str) -> None:
        self._home = home
        self._host = host
        self._turn = threading.RLock()
        self._courier: Courier | None = None
        self._parted: Standing = "alone"
        self.membership: Membership | None = None

    @property
    def standing(self) -> Standing:
        with self._turn:
            if self.membership is None or self._courier is None:
                return self._parted
            if self._courier.connected:
                return "connected"
            return "waiting" if self.code else "out_of_reach"

    @property
    def code(self) -> str | None:
        with self._turn:
            waits = self.membership and self.membership.number is None
            return self._courier.code if waits and self._courier else None

    def resume(self) -> None:
        with self._home.store() as store:
            membership = store.load(MEMBERSHIP, Membership)
        if membership:
            self.join(membership)

    def search(self) -> "list[Found]":
        from firmware.mqtt.discovery import look_around

        return look_around(self._host)

    def pair(self, address: Address) -> None:
        """Asks the teacher there. Raises `BadInput` with the cause, and then changes nothing."""
        school = enquire(address).school
        with self._home.store() as store:
            password = password_for(store, school)
        answer = knock(address, password)
        self.join(Membership(school, address, answer.number), answer.code)

    def join(self, membership: Membership, code: str | None = None) -> None:
        from firmware.mqtt.client import Courier

        with self._turn:
            earlier = self._courier
            if earlier:
                earlier.stop(leaving=True)
            self._keep(membership)
            self._courier = Courier(self._home, self._host, membership, self._changed)
            self._courier.code = code
            self._courier.start(after=earlier)

    def leave(self, parted: Standing = "alone") -> None:
        with self._turn:
            self._keep(None)
            self._parted = parted
            if self._courier:
                self._courier.stop(leaving=True)

    def close(self) -> None:
        if self.membership and (courier := self._courier):
            courier.stop(leaving=False)
            courier.wait(GRACE_SECONDS)

    def _changed(self, courier: "Courier", membership: Membership | None) -> None:
        with self._turn:
            if courier is not self._courier or self.membership is None:
                return
            if membership:
                self._keep(membership)
            else:
                self.leave("turned_down" if self.membership.number is None else "removed")

    def _keep(self, membership: Membership | None) -> None:
        with self._home.store() as store:
            if membership is None:
                store.forget(MEMBERSHIP)
            elif membership != store.load(MEMBERSHIP, Membership):
                store.save(MEMBERSHIP, membership)
        self.membership = membership
