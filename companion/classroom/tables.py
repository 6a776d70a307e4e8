"""The tables in the room, and the latest word from each."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Literal, Protocol

from companion.classroom.database import ClassDatabase
from companion.classroom.messages import Orders, Report

Kind = Literal["screen", "pi"]


class Link(Protocol):
    """The way to one table. A `Desk` is one; MQTT gives the other."""

    def order(self, orders: Orders) -> None: ...

    def undo(self, version: int) -> None: ...

    def answer_help(self) -> None: ...


@dataclass
class ClassTable:
    id: str
    number: int  # what the children and the teacher call it
    kind: Kind
    link: Link | None = None
    online: bool = False
    report: Report | None = None
    heard_at: float = 0.0  # when its view last changed
    orders: Orders | None = None  # the latest that its link was given
    tablet: str = ""  # changes when another tablet takes a screen table over


class ClassTables:
    """`hear` and the setters take no lock and never wait, so a `Desk` may call them."""

    def __init__(
        self, register: ClassDatabase, now: Callable[[], float], changed: Callable[[], None]
    ) -> None:
        self._register = register
        self._now = now
        self._changed = changed
        self._lock = threading.Lock()
        rows = register.rows("SELECT id, number, kind FROM tables")
        self._stations = {row[0]: ClassTable(*row) for row in rows}

    def all(self) -> list[ClassTable]:
        return sorted(self._stations.values(), key=lambda station: station.number)

    def get(self, table_id: str) -> ClassTable | None:
        return self._stations.get(table_id)

    def add(self, table_id: str, kind: Kind) -> ClassTable:
        with self._lock:
            if table_id not in self._stations:
                taken = {station.number for station in self._stations.values()}
                number = next(number for number in count(1) if number not in taken)
                self._register.change("INSERT INTO tables VALUES (?, ?, ?)", number, table_id, kind)
                self._stations = self._stations | {table_id: ClassTable(table_id, number, kind)}
        self._changed()
        return self._stations[table_id]

    def remove(self, table_id: str) -> None:
        with self._lock:
            self._register.change("DELETE FROM tables WHERE id = ?", table_id)
            self._stations = {k: v for k, v in self._stations.items() if k != table_id}
        self._changed()

    def hear(self, table_id: str, report: Report) -> None:
        if (station := self.get(table_id)) and report != station.report:
            station.report, station.heard_at = report, self._now()
            self._changed()

    def set_online(self, table_id: str, online: bool) -> None:
        if (station := self.get(table_id)) and online != station.online:
            station.online = online
            self._changed()

    def set_tablet(self, table_id: str, tablet: str) -> None:
        if station := self.get(table_id):
            station.tablet = tablet
            self._changed()
