"""The teacher's end of MQTT: a `Link` to each Pi table, and an ear for what they all say."""

import logging
import threading
from dataclasses import dataclass

from companion.classroom.lesson_runner import LessonRunner
from companion.classroom.messages import Orders, Report
from companion.model.lesson import Result
from firmware.mqtt import messages
from firmware.mqtt.accounts import Accounts
from firmware.mqtt.broker import Broker
from firmware.mqtt.connection import BrokerConnection

FIRST_REST_SECONDS = 0.1
LONGEST_REST_SECONDS = 2

log = logging.getLogger("woodlight")


class MqttServer:
    def __init__(self, runner: LessonRunner, broker: Broker, accounts: Accounts) -> None:
        self._runner = runner
        self._broker = broker
        self._school, self._password = accounts.school, accounts.password
        self._connection: BrokerConnection | None = None
        self._orders: dict[str, Orders] = {}
        self._plugged: frozenset[str] = frozenset()
        self._lock = threading.Lock()  # take no other lock inside it
        self._closed = threading.Event()

    @property
    def connected(self) -> bool:
        return self._connection is not None

    def plug_in(self, table_id: str) -> None:
        with self._lock:
            self._plugged |= {table_id}
        self._runner.tables.add(table_id, "pi")
        self._runner.attach(table_id, _Link(self, table_id))

    def unplug(self, table_id: str) -> None:
        self._runner.tables.remove(table_id)
        with self._lock:
            self._plugged -= {table_id}
            self._orders.pop(table_id, None)
            if self._connection:
                self._connection.clear(table_id)

    def order(self, table_id: str, orders: Orders) -> None:
        with self._lock:
            if table_id in self._plugged and self._orders.get(table_id) != orders:
                self._orders[table_id] = orders
                self.send(table_id, orders)

    def send(self, table_id: str, message: messages.Message) -> None:
        if connection := self._connection:
            connection.send(table_id, message)

    def stay_connected(self) -> None:
        """Until `close`. Needs a thread of its own."""
        rest = FIRST_REST_SECONDS
        while not self._closed.wait(rest):
            connection = BrokerConnection(self._school, messages.TEACHER, self._hear)
            try:
                self._serve(connection)
                rest = FIRST_REST_SECONDS
            except OSError as error:
                if rest < LONGEST_REST_SECONDS <= 2 * rest:  # once, and not for a slow start
                    log.warning(
                        "The broker at %s does not let us in: %s", self._broker.address, error
                    )
                rest = min(2 * rest, LONGEST_REST_SECONDS)
            finally:
                self._connection = None
                connection.close()
                for table_id in self._plugged:
                    self._runner.tables.set_online(table_id, False)

    def close(self) -> None:
        self._closed.set()
        if connection := self._connection:
            connection.close()

    def _serve(self, connection: BrokerConnection) -> None:
        connection.open(
            self._broker.address, self._password, messages.topics_from(self._school, "+")
        )
        with self._lock:
            self._connection = connection
            # A broker that has just started knows nothing. A table that hears that we are there
            # must have its orders already.
            for table_id, orders in self._orders.items():
                connection.send(table_id, orders)
            connection.send(messages.TEACHER, messages.Online(online=True))
        connection.lost.wait()

    def _hear(self, table_id: str, message: messages.Message) -> None:
        if table_id not in self._plugged:
            # Our own presence comes back to us, and a table that was removed leaves its will.
            if not isinstance(message, messages.Online):
                log.warning("Dropped a message from %.40r, which is not a paired table", table_id)
            return
        match message:
            case messages.Online():
                self._runner.tables.set_online(table_id, message.online)
            case Report():
                self._runner.tables.hear(table_id, message)
            case Result():
                if self._runner.record(table_id, message):
                    self.send(table_id, messages.Receipt(message.assignment, message.revision))


@dataclass(frozen=True)
class _Link:
    mqtt_server: MqttServer
    table_id: str

    def order(self, orders: Orders) -> None:
        self.mqtt_server.order(self.table_id, orders)

    def undo(self, version: int) -> None:
        self.mqtt_server.send(self.table_id, messages.Undo(version))

    def answer_help(self) -> None:
        self.mqtt_server.send(self.table_id, messages.Helped())
