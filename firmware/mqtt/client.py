"""The thread that keeps a paired table in touch with its teacher, through every loss."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress

from msgspec.structs import replace

from companion.base.addresses import Address
from companion.base.errors import BadInput
from companion.classroom.pairing import PairReply, table_id_of
from companion.table.tables import TableContext
from firmware.mqtt import messages
from firmware.mqtt.connection import BrokerConnection
from firmware.mqtt.discovery import look_for
from firmware.mqtt.membership import Membership, enquire, password_for
from firmware.mqtt.order_handler import OrderHandler

FIRST_REST_SECONDS = 0.25
LONGEST_REST_SECONDS = 4
WAITING_SECONDS = 0.5  # between two questions whether the teacher has approved
TICK_SECONDS = 1
ALONE_SECONDS = 15  # on a broker without the teacher, before asking whether they have moved
INBOX_SIZE = 100

log = logging.getLogger("woodlight")


class MqttClient:
    def __init__(
        self,
        context: TableContext,
        host: str,
        membership: Membership,
        on_change: Callable[["MqttClient", Membership | None], None],
    ) -> None:
        """`on_change` gets what to remember, or None once the teacher does not know the table."""
        self._context = context
        self._host = host
        self._membership = membership
        self._on_change = on_change
        with context.store() as store:
            self._password = password_for(store, membership.school)
        self._table_id = table_id_of(self._password)
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._leaving = True
        self._thread: threading.Thread | None = None
        self.code: str | None = None  # for the teacher to approve
        self.connected = False

    def start(self, after: "MqttClient | None") -> None:
        self._thread = threading.Thread(target=self._run, args=(after,), daemon=True)
        self._thread.start()

    def stop(self, leaving: bool) -> None:
        """A table that is `leaving` ends its lesson. One that is switched off does not."""
        self._leaving = leaving
        self._stopped.set()
        self._woken.set()

    def wait(self, seconds: float | None = None) -> None:
        if self._thread:
            self._thread.join(seconds)

    def _run(self, earlier: "MqttClient | None") -> None:
        if earlier:
            earlier.wait()  # a table has one `LessonClient`
        del earlier
        order_handler = OrderHandler(self._context, self._woken.set)
        rest = FIRST_REST_SECONDS
        while not self._stopped.is_set():
            try:
                order_handler.tick()
                rest = self._visit(order_handler, rest)
            except Exception:  # such as a full disk, which must not end the line for good
                if not self._stopped.is_set():
                    log.exception("The line to the teacher has failed")
                rest = LONGEST_REST_SECONDS
            self._stopped.wait(rest)
        if self._leaving:
            order_handler.leave()

    def _visit(self, order_handler: OrderHandler, rested: float) -> float:
        """Stays for as long as the connection lasts. Gives the time to rest afterwards."""
        answer = self._find_the_teacher(look_around=rested > FIRST_REST_SECONDS * 2)
        if answer and answer.standing == "unknown":
            self._on_change(self, None)
        elif answer and answer.standing == "waiting":
            self.code = answer.code
            return WAITING_SECONDS
        elif answer:
            self._remember(replace(self._membership, number=answer.number))
            broker = Address(
                answer.broker.host or self._membership.address.host, answer.broker.port
            )
            with suppress(OSError):
                self._stay(order_handler, broker)
                return FIRST_REST_SECONDS
        return min(2 * rested, LONGEST_REST_SECONDS)

    def _find_the_teacher(self, look_around: bool) -> PairReply | None:
        """The teacher's computer may have a new address, and another may have its old one."""
        if answer := self._enquire(self._membership.address):
            return answer
        for found in look_for(self._membership.school, self._host) if look_around else ():
            if answer := self._enquire(found.address):
                self._remember(replace(self._membership, address=found.address))
                return answer
        return None

    def _enquire(self, address: Address) -> PairReply | None:
        with suppress(BadInput):
            answer = enquire(address, self._table_id)
            return answer if answer.school == self._membership.school else None
        return None

    def _remember(self, membership: Membership) -> None:
        if membership != self._membership:
            self._on_change(self, membership)
            self._membership = membership

    def _stay(self, order_handler: OrderHandler, broker: Address) -> None:
        school, table_id = self._membership.school, self._table_id
        inbox: deque[messages.Message] = deque(maxlen=INBOX_SIZE)

        def receive(_party: str, message: messages.Message) -> None:
            inbox.append(message)
            self._woken.set()

        with closing(BrokerConnection(school, table_id, receive, self._woken.set)) as connection:
            connection.open(broker, self._password, messages.topics_for(school, table_id))
            connection.send(table_id, messages.Online(online=True))
            give_up_at = time.monotonic() + ALONE_SECONDS
            try:
                while not (connection.lost.is_set() or self._stopped.is_set()):
                    self._woken.clear()
                    self._exchange(order_handler, inbox, connection)
                    if self.connected:
                        give_up_at = time.monotonic() + ALONE_SECONDS
                    elif time.monotonic() > give_up_at:
                        return
                    self._woken.wait(TICK_SECONDS)
            finally:
                self.connected = False
                order_handler.cut_off()

    def _exchange(
        self,
        order_handler: OrderHandler,
        inbox: deque[messages.Message],
        connection: BrokerConnection,
    ) -> None:
        while inbox:
            order_handler.hear(inbox.popleft())
        order_handler.tick()
        for message in order_handler.news():
            connection.send(self._table_id, message)
        self.connected = order_handler.hears_the_teacher
