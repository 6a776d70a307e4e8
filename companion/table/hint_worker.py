"""Thinks about the questions put to the owl, away from the tables' lock."""

import threading
from collections.abc import Callable

from companion.model.view import View
from companion.table.tables import Tables

Work = Callable[[], None]


def _in_a_thread(work: Work) -> None:
    threading.Thread(target=work, name="owl", daemon=True).start()


class HintWorker:
    """Watches one table. It thinks once for each question, and of one question at a time."""

    def __init__(
        self, tables: Tables, table_id: str, start: Callable[[Work], None] = _in_a_thread
    ) -> None:
        self._tables = tables
        self._table_id = table_id
        self._start = start
        self._busy = False  # changed only under the lock of `Tables`
        tables.watch(table_id, self._notice)

    def _notice(self, view: View) -> None:
        if (question := view.owl.question) is not None and not self._busy:
            self._busy = True
            self._start(lambda: self._think(question, view))

    def _think(self, question: int, view: View) -> None:
        hints = self._tables.games[view.state.game].hints
        assert hints is not None
        advice = hints.advise(view)
        with self._tables.table(self._table_id) as table:
            self._busy = False
            table.publish(table.hints.advise(question, advice))
            self._notice(table.view)  # a later question may have come meanwhile
