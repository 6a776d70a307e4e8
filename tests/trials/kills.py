"""Kills a forked process at a random moment, and then starts a table on what it left."""

import itertools
import os
import shutil
import signal
import sqlite3
import time
import traceback
from contextlib import closing
from random import Random
from unittest.mock import patch

from companion.games import GAMES
from companion.store import files, schema
from companion.store.store import FILE_NAME, Store
from tests.companion.store.samples import TABLE_SAMPLE, write_sample
from tests.table import UIDS
from tests.trials import work
from tests.trials.work import Running

# Stands in for the next release's. Run twice, or by halves, it leaves a count other than 1.
NEXT_MIGRATION = """
    CREATE TABLE IF NOT EXISTS counted AS SELECT 0 AS times;
    CREATE INDEX IF NOT EXISTS moves_by_version ON moves (version);
    UPDATE counted SET times = times + 1;
"""


def kill_during(steps, after, chance):
    """Runs `steps()` in a child. Gives what it yielded: each is a step that was acknowledged."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            for version in steps():
                os.write(writing, b"%d\n" % version)
            time.sleep(60)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as told:
        try:
            began = time.monotonic()
            heard = list(itertools.islice(told, after))
            time.sleep(chance.uniform(0, 2) * (time.monotonic() - began) / after)
        finally:
            os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it failed before it was killed"
        return [int(line) for line in (*heard, *told)]


def at_work(busy, most_steps, folder, seed, fault=lambda: None):
    """The disk must hold what a twin holds after the acknowledged steps, or after one more."""
    work.two_backups()

    def steps():
        fault()
        running = Running(Store(folder / FILE_NAME, GAMES, mend=True))
        return (running.view.version for _ in busy(running, Random(seed)))

    chance = Random(seed)
    versions = kill_during(steps, chance.randint(1, most_steps), chance)
    twin = Running(Store(":memory:", GAMES))
    twin.store.incoming = folder / "twin-incoming"
    twins_steps = busy(twin, Random(seed))
    allowed = []
    for count in (len(versions), 1):
        list(itertools.islice(twins_steps, count))
        allowed.append(twin.contents())
    with closing(Store(folder / FILE_NAME, GAMES, mend=True)) as store:
        after = Running(store)
        assert after.contents() in allowed, "a step was lost, doubled or half done"
        assert after.view.version > versions[-1], "the version fell"
        assert after.view.faults == ()
        check_playable(after, chance)
    return len(versions)


def at_start(damaged, folder, seed, migration=NEXT_MIGRATION):
    """One table after another starts on an older release's file, or on a damaged one."""
    sample = folder / "sample.db"
    write_sample(TABLE_SAMPLE, sample)
    with closing(Store(sample, GAMES)) as store:
        before = Running(store).contents()

    def lay_out(number):
        path = folder / f"{number}.db"
        shutil.copy(sample, f"{path}.good" if damaged else path)
        if damaged:
            path.write_bytes(b"torn" * 2000)
        return path

    def steps():
        for path in paths:
            yield Running(Store(path, GAMES, mend=True)).view.version

    chance, paths = Random(seed), [lay_out(number) for number in range(8)]
    with patch("companion.store.store.MIGRATIONS", (*schema.MIGRATIONS, migration)):
        done = len(kill_during(steps, chance.randint(1, 3), chance))
        path = paths[min(done, len(paths) - 1)]
        with closing(Store(path, GAMES, mend=True)) as store:
            after = Running(store)
            assert after.contents() == before, "something was lost"
            counted = store.file.connection.execute("SELECT times FROM counted").fetchall()
            assert counted == [(1,)], "the migration ran twice, or by halves"
            check_playable(after, chance)
    if damaged:
        assert folder.joinpath(f"{path.name}.damaged-1").read_bytes() == b"torn" * 2000
    return done


def check_playable(running, chance):
    """Pieces and buttons alone get another move stored, and every file is whole."""
    store = running.store
    files.check_whole(store.file.connection)
    if store.file.copy.path.exists():
        store.file.copy.wait()
        with closing(sqlite3.connect(store.file.copy.path)) as copy:
            files.check_whole(copy)
    store.enrol(UIDS)

    def moves():
        return sum(len(played) for *_, played in running.contents()[0])

    before = moves()
    steps = itertools.islice(work.fiddle(running, chance, GAMES.pieces), 500)
    assert any(moves() > before for _ in steps), "the table is stuck"
