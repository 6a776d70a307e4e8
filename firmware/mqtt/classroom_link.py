"""Joining a classroom, leaving it, and how the table stands with it."""

import threading
from typing import TYPE_CHECKING, Literal

from companion.base.addresses import Address
from companion.table.tables import TableContext
from firmware.mqtt.membership import MEMBERSHIP, Membership, enquire, password_for, request_pairing

if TYPE_CHECKING:
    from firmware.mqtt.client import MqttClient
    from firmware.mqtt.discovery import Found

GRACE_SECONDS = 0.5

TableStatus = Literal["alone", "turned_down", "removed", "waiting", "connected", "out_of_reach"]


class ClassroomLink:
    def __init__(self, context: TableContext, host: str) -> None:
        self._context = context
        self._host = host
        self._lock = threading.RLock()
        self._mqtt_client: MqttClient | None = None
        self._parted: TableStatus = "alone"
        self.membership: Membership | None = None

    @property
    def standing(self) -> TableStatus:
        with self._lock:
            if self.membership is None or self._mqtt_client is None:
                return self._parted
            if self._mqtt_client.connected:
                return "connected"
            return "waiting" if self.code else "out_of_reach"

    @property
    def code(self) -> str | None:
        with self._lock:
            waits = self.membership and self.membership.number is None
            return self._mqtt_client.code if waits and self._mqtt_client else None

    def resume(self) -> None:
        with self._context.store() as store:
            membership = store.load(MEMBERSHIP, Membership)
        if membership:
            self.join(membership)

    def search(self) -> "list[Found]":
        from firmware.mqtt.discovery import look_around

        return look_around(self._host)

    def pair(self, address: Address) -> None:
        """Asks the teacher there. Raises `BadInput` with the cause, and then changes nothing."""
        school = enquire(address).school
        with self._context.store() as store:
            password = password_for(store, school)
        answer = request_pairing(address, password)
        self.join(Membership(school, address, answer.number), answer.code)

    def join(self, membership: Membership, code: str | None = None) -> None:
        from firmware.mqtt.client import MqttClient

        with self._lock:
            earlier = self._mqtt_client
            if earlier:
                earlier.stop(leaving=True)
            self._keep(membership)
            self._mqtt_client = MqttClient(self._context, self._host, membership, self._changed)
            self._mqtt_client.code = code
            self._mqtt_client.start(after=earlier)

    def leave(self, parted: TableStatus = "alone") -> None:
        with self._lock:
            self._keep(None)
            self._parted = parted
            if self._mqtt_client:
                self._mqtt_client.stop(leaving=True)

    def close(self) -> None:
        if self.membership and (mqtt_client := self._mqtt_client):
            mqtt_client.stop(leaving=False)
            mqtt_client.wait(GRACE_SECONDS)

    def _changed(self, mqtt_client: "MqttClient", membership: Membership | None) -> None:
        with self._lock:
            if mqtt_client is not self._mqtt_client or self.membership is None:
                return
            if membership:
                self._keep(membership)
            else:
                self.leave("turned_down" if self.membership.number is None else "removed")

    def _keep(self, membership: Membership | None) -> None:
        with self._context.store() as store:
            if membership is None:
                store.forget(MEMBERSHIP)
            elif membership != store.load(MEMBERSHIP, Membership):
                store.save(MEMBERSHIP, membership)
        self.membership = membership
