import queue
import threading
import time

from companion.model.inputs import Connected, Sensed
from companion.rules.options import CrossingOptions
from companion.store.store import Store
from companion.table.tables import Owner
from tests.table import SMALL_FOREST, UIDS


def test_the_owner_keeps_time_and_tells_only_that_tables_watchers():
    store = Store(":memory:")
    store.enrol(UIDS)
    owner = Owner(store, time.monotonic)
    seen, elsewhere = queue.Queue(), []
    for table_id, watcher in [("red", seen.put), ("blue", elsewhere.append)]:
        owner.open(table_id)
        owner.watch(table_id, watcher)
    timekeeper = threading.Thread(target=owner.keep_time)
    timekeeper.start()
    owner.handle("red", Connected(("stump", "slot-1")))
    with owner.table("red") as table:
        table.start(CrossingOptions(SMALL_FOREST), owner.now())
    owner.handle("red", Sensed("slot-1", UIDS["lake-1"]))
    views = [seen.get(timeout=20) for _ in range(4)]
    owner.close()
    timekeeper.join()
    assert views[-1].state.face_down == (1,)
    assert len(elsewhere) == 1
