"""Carries out what the teacher says, and knows what to say back."""

import logging
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from companion.base.errors import BadInput
from companion.classroom.lesson_client import LessonClient
from companion.classroom.messages import Orders, Report
from companion.table.tables import TableContext
from firmware.mqtt.messages import Helped, Message, Online, Receipt, Undo

LET_GO_SECONDS = 30  # without the teacher, after which nothing holds up play
RESEND_SECONDS = 5

log = logging.getLogger("woodlight")


class OrderHandler:
    """One thread uses it. Play only ever sets its flags, and calls `wake`."""

    def __init__(self, context: TableContext, wake: Callable[[], None]) -> None:
        self._context = context
        self._wake = wake
        self._orders: Orders | None = None  # the teacher's latest
        self._obeyed: Orders | None = None
        self._alone_since: float | None = context.tables.now()
        self._reported: Report | None = None
        self._results_due = True
        self._resend_at: float | None = None
        self._lesson_client = LessonClient(
            context.tables, context.table_id, lambda _report: wake(), self._result_due
        )

    @property
    def hears_the_teacher(self) -> bool:
        return self._alone_since is None

    def hear(self, message: Message) -> None:
        match message:
            case Online(online=True):
                self._alone_since, self._results_due = None, True
            case Online():
                self.cut_off()
            case Orders():
                self._orders = message
                self._obey(message)
            case Undo():
                self._lesson_client.undo(message.version)
            case Helped():
                self._lesson_client.answer_help()
            case Receipt():
                self._lesson_client.acknowledge(message.assignment, message.revision)

    def cut_off(self) -> None:
        self._reported = None  # the broker may have forgotten it
        if self._alone_since is None:
            self._alone_since = self._context.tables.now()

    def tick(self) -> None:
        """Call it after `wake`, and every few seconds."""
        if self._orders is None:
            return
        if self._alone_since is None:
            self._obey(self._orders)
        elif self._context.tables.now() >= self._alone_since + LET_GO_SECONDS:
            if self._obeyed and self._obeyed.paused:
                self._obey(replace(self._obeyed, paused=False))
            if self._context.view.prompt.kind == "well_played":
                self._obey(Orders())

    def news(self) -> Iterator[Message]:
        """What to send now. A result comes again and again, until its receipt does."""
        if (report := self._lesson_client.report) != self._reported:
            self._reported = report
            yield report
        now = self._context.tables.now()
        is_due = self._results_due or (self._resend_at is not None and now >= self._resend_at)
        # Before its orders, a table that has restarted cannot know whether its game is still on.
        if is_due and self.hears_the_teacher and self._orders is not None:
            self._results_due = False
            results = self._lesson_client.unsent_results()
            self._resend_at = now + RESEND_SECONDS if results else None
            yield from results

    def leave(self) -> None:
        self._lesson_client.order(Orders())
        self._lesson_client.leave()

    def _obey(self, orders: Orders) -> None:
        if orders != self._obeyed:
            try:
                self._lesson_client.order(orders)
                self._obeyed = orders
            except BadInput as error:
                log.warning("Dropped the teacher's orders: %.200r", str(error))
                self._orders = self._obeyed

    def _result_due(self) -> None:
        self._results_due = True
        self._wake()
