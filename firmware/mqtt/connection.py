"""One connection to the broker. After a loss, its owner makes a new one and says all again."""

import logging
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from companion.base.addresses import Address
from companion.classroom.messages import Orders, Report
from firmware.mqtt import messages

KEEP_ALIVE_SECONDS = 5  # the broker sends the last will after one and a half of these
PATIENCE_SECONDS = 5

log = logging.getLogger("woodlight")


class BrokerConnection:
    """The callbacks run on paho's thread."""

    def __init__(
        self,
        school: str,
        party: str,
        on_message: Callable[[str, messages.Message], None],
        on_lost: Callable[[], None] = lambda: None,
    ) -> None:
        self._school = school
        self._party = party
        self._on_message = on_message
        self._on_lost = on_lost
        self._answered = threading.Event()
        self._refusal: str | None = "no answer"
        self.lost = threading.Event()
        self._user = school if party == messages.TEACHER else party
        self._client = Client(CallbackAPIVersion.VERSION2, self._user, reconnect_on_failure=False)
        self._client.on_connect = self._connected
        self._client.on_disconnect = self._disconnected
        self._client.on_message = self._received

    def open(self, broker: Address, password: str, topics: Sequence[str]) -> None:
        """Raises `OSError` if the broker is not there, or will not have us."""
        client = self._client
        client.username_pw_set(self._user, password)
        will = messages.topic(self._school, self._party, messages.Online)
        client.will_set(will, messages.encode(messages.Online(online=False)), qos=1, retain=True)
        client.connect(broker.host, broker.port, KEEP_ALIVE_SECONDS)
        if isinstance(line := client.socket(), socket.socket):
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client.loop_start()
        self._answered.wait(PATIENCE_SECONDS)
        if self._refusal:
            raise ConnectionError(self._refusal)
        client.subscribe([(topic, 1) for topic in topics])

    def send(self, party: str, message: messages.Message) -> None:
        """Never waits. Whatever says how things stand is retained."""
        self._client.publish(
            messages.topic(self._school, party, type(message)),
            messages.encode(message),
            qos=0 if isinstance(message, Report) else 1,
            retain=isinstance(message, Orders | Report | messages.Online),
        )

    def clear(self, table_id: str) -> None:
        """Takes what is retained for a table off the broker."""
        for shape in (Orders, Report, messages.Online):
            self._client.publish(messages.topic(self._school, table_id, shape), qos=1, retain=True)

    def close(self) -> None:
        """Hangs up with no goodbye, so that the broker sends the last will."""
        if isinstance(line := self._client.socket(), socket.socket):
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
        self.lost.set()

    def _connected(self, _client: Client, _data: Any, _flags: Any, why: ReasonCode, _: Any) -> None:
        self._refusal = str(why) if why.is_failure else None
        self._answered.set()

    def _disconnected(self, *_details: Any) -> None:
        self.lost.set()
        self._answered.set()
        self._on_lost()

    def _received(self, _client: Client, _data: Any, packet: MQTTMessage) -> None:
        try:
            if heard := messages.read(self._school, packet.topic, bytes(packet.payload)):
                self._on_message(*heard)
        except Exception:  # or paho's thread would end, and nobody would notice
            log.exception("A message could not be taken in")
