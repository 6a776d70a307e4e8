"""Pairs Pi tables and removes them, keeping the accounts, the broker and the runner in step."""

import threading

from companion.base.addresses import is_loopback
from companion.base.errors import BadInput
from companion.base.language import _
from companion.classroom.lesson_runner import TeacherContext
from companion.classroom.pairing import BrokerAt, PairReply, PendingPairings
from firmware.mqtt.accounts import DOCUMENT, Accounts
from firmware.mqtt.broker import Broker, OwnBroker
from firmware.mqtt.server import MqttServer


class Pairing:
    def __init__(self, school: TeacherContext, broker: Broker) -> None:
        self._school = school
        self._broker = broker
        self._lock = threading.Lock()
        with school.tables.store() as store:
            self.accounts = Accounts.kept_in(store)
        self.waiting = PendingPairings(school.runner.now)
        self.mqtt_server = MqttServer(school.runner, broker, self.accounts)
        broker.let_in(self.accounts)
        # The accounts count, should a power cut have come between them and the database.
        for class_table in school.runner.tables.all():
            if class_table.kind == "pi" and class_table.id not in self.accounts.tables:
                school.runner.tables.remove(class_table.id)
        for table_id in self.accounts.tables:
            self.mqtt_server.plug_in(table_id)

    @property
    def connected(self) -> bool:
        return self.mqtt_server.connected

    def answer(self, table_id: str) -> PairReply:
        address = self._broker.address
        is_here = isinstance(self._broker, OwnBroker) or is_loopback(address.host)
        broker = BrokerAt(None if is_here else address.host, address.port)
        with self._lock:
            request, class_table = (
                self.waiting.find(table_id),
                self._school.runner.tables.get(table_id),
            )
        if class_table and class_table.kind == "pi":
            return PairReply(1, self.accounts.school, "paired", broker, number=class_table.number)
        if request:
            return PairReply(1, self.accounts.school, "waiting", broker, code=request.code)
        return PairReply(1, self.accounts.school, "unknown", broker)

    def approve(self, table_id: str) -> None:
        with self._lock:
            request = self.waiting.find(table_id)
            if request is None:
                raise BadInput(_("That table has stopped waiting. Let it ask again."))
            self._keep(self.accounts.with_table(request.pair_request.password))
            self.mqtt_server.plug_in(table_id)
            self.waiting.dismiss(table_id)

    def remove(self, table_id: str) -> None:
        """Turns down a table that waits, or revokes one that is paired."""
        with self._lock:
            self.waiting.dismiss(table_id)
            if table_id in self.accounts.tables:
                self._keep(self.accounts.without(table_id))
                self.mqtt_server.unplug(table_id)

    def _keep(self, accounts: Accounts) -> None:
        with self._school.tables.store() as store:
            store.save(DOCUMENT, accounts)
        self.accounts = accounts
        self._broker.let_in(accounts)
