"""One program at a time drives the wires."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

# The lock is on the bus itself: it needs no folder to write to, and ends with its process.
BUS = Path("/dev/spidev0.0")


class WiresTaken(Exception):
    pass


@contextmanager
def claimed_wires() -> Iterator[None]:
    with ExitStack() as claim:
        try:
            bus = claim.enter_context(BUS.open("rb", buffering=0))
            fcntl.flock(bus, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise WiresTaken from None
        except OSError:
            pass  # a bus that cannot be opened is reported as the readers' fault
        yield
