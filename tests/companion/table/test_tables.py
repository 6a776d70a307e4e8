import queue
import threading
import time

from companion.games import GAMES
from companion.games.crossing.rules import CrossingOptions
from companion.model.inputs import Connected, Sensed
from companion.store.store import Store
from companion.table.tables import Tables
from tests.table import SMALL_FOREST, UIDS


def test_the_owner_keeps_time_and_tells_only_that_tables_watchers():
    store = Store(":memory:", GAMES)
    store.enrol(UIDS)
    tables = Tables(store, GAMES, time.monotonic)
    seen, elsewhere = queue.Queue(), []
    for table_id, watcher in [("red", seen.put), ("blue", elsewhere.append)]:
        tables.open(table_id)
        tables.watch(table_id, watcher)
    timekeeper = threading.Thread(target=tables.keep_time)
    timekeeper.start()
    tables.handle("red", Connected(("stump", "slot-1")))
    with tables.table("red") as table:
        table.start(CrossingOptions(SMALL_FOREST), tables.now())
    tables.handle("red", Sensed("slot-1", UIDS["lake-1"]))
    views = [seen.get(timeout=20) for _ in range(4)]
    tables.close()
    timekeeper.join()
    assert views[-1].state.face_down == (1,)
    assert len(elsewhere) == 1
