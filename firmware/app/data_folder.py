"""The folder that holds the database, claimed by one Woodlight at a time."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import BadInput

# Long enough for a Woodlight that was just stopped to let go.
PATIENCE_SECONDS = 3


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = (folder / "lock").open("a")
    except OSError as error:
        raise BadInput(f"{folder}: cannot keep data here: {error.strerror}") from error
    with lock:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > give_up_at:
                    raise BadInput(f"{folder}: another Woodlight is using this folder") from None
                time.sleep(0.02)
        yield
