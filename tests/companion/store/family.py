"""A table on a real file, which a test may harm and restart."""

import resource
import sqlite3
from contextlib import closing, contextmanager

from companion.games import GAMES
from companion.games.crossing.rules import CrossingOptions
from companion.games.duel.rules import DuelOptions
from companion.model.settings import Player
from companion.store.store import FILE_NAME, Store
from tests.companion.backup.tables import play
from tests.table import SMALL_FOREST, UIDS
from tests.trials.work import Running


class Family(Running):
    def __init__(self, folder):
        self.folder, self.path = folder, folder / FILE_NAME
        self.start()
        self.store.enrol(UIDS)
        with self.tables.table("home") as table:
            table.configure(players=(Player("animal-owl", "Zacharias"),))
        play(self.tables, CrossingOptions(SMALL_FOREST), "reveal lake-1")
        play(self.tables, DuelOptions(), "deal")

    def start(self):
        super().__init__(Store(self.path, GAMES, mend=True))

    @contextmanager
    def switched_off(self):
        version = self.view.version
        self.tables.close()
        yield
        self.start()
        assert self.view.version > version

    @property
    def problems(self):
        return [fault.problem for fault in self.view.faults]

    @property
    def moves(self):
        with self.tables.table("home") as table:
            return table.session.history and table.session.history.moves

    def move(self, move):
        with self.tables.table("home") as table:
            assert table.play(move, self.clock.now()) == "ok"

    def wait(self, seconds):
        self.clock.sleep(seconds)
        self.tables.tick()
        self.tables.tick()
        self.store.file.copy.wait()

    def on_disk(self, statement):
        with closing(sqlite3.connect(self.path)) as db, db:
            return [value for (value,) in db.execute(statement)]

    def files(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir()}


@contextmanager
def full_disk():
    """No file of this process takes another byte."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
