"""Polls every reader in turn, one antenna at a time, and says what the players did."""

from collections.abc import Callable, Mapping
from operator import attrgetter

from companion.base.clock import Clock
from companion.model.inputs import Crowded, Fault, Sensed, Touched, space_of
from firmware.drivers.chip import RESET_WAIT
from firmware.drivers.reader import Reader
from firmware.drivers.reader_poller import ReaderPoller

# Seconds from one look at a reader to the next. A look takes 6 ms at least, so a Rail's
# eight readers leave little room to spare.
STUMP_PERIOD = 0.012  # times the number of stumps
STUMP_PERIOD_ON_RAIL = 0.030
SLOT_PERIOD = 0.080
LONGEST_NAP = 0.030  # `step` returns this often even with nothing to do, so its loop can end

_due = attrgetter("due")


class Scanner:
    """One thread calls `start`, `step` and `stop`, and runs the callbacks, which must be quick.

    Any thread may read `slots` and `faults`.
    """

    def __init__(
        self,
        readers: Mapping[str, Reader],
        clock: Clock,
        *,
        on_felt: Callable[[str], None],
        on_input: Callable[[Touched | Crowded | Sensed], None],
        on_faults: Callable[[tuple[Fault, ...]], None],
    ) -> None:
        self.faults: tuple[Fault, ...] = ()
        self._clock = clock
        self._on_input = on_input
        self._on_faults = on_faults
        slots = {name for name in readers if space_of(name) is not None}
        stump_period = STUMP_PERIOD_ON_RAIL if slots else STUMP_PERIOD * len(readers)
        self._pollers = [
            ReaderPoller(
                name, reader, clock, SLOT_PERIOD if name in slots else stump_period, on_felt
            )
            for name, reader in readers.items()
        ]
        self._last: ReaderPoller | None = None  # the only one whose antenna may be on

    @property
    def slots(self) -> tuple[Sensed, ...]:
        return tuple(poller.sensed for poller in self._pollers if poller.is_slot)

    def start(self) -> None:
        """Sets every chip up and notes what lies on it, which is no input. Faults are reported."""
        for poller in self._pollers:
            poller.set_up_again()
        self._clock.sleep(RESET_WAIT)
        for poller in self._pollers:
            if poller.fault is None:
                poller.set_up_again()
        for poller in self._pollers:
            if poller.working:
                self._poll(poller)
        self._publish_faults()

    def step(self) -> None:
        """Sleeps until the next reader is due, and looks at it or tries to mend it."""
        poller = min(self._pollers, key=_due, default=None)
        wait = poller.due - self._clock.now() if poller else LONGEST_NAP
        if poller is None or wait > LONGEST_NAP:
            self._clock.sleep(LONGEST_NAP / 2)
            return
        message = None
        if poller.working:
            message = self._poll(poller)
        else:
            self._clock.sleep(max(wait, 0.0))
            poller.set_up_again()
        self._publish_faults()
        if message:
            self._on_input(message)

    def stop(self) -> None:
        for poller in self._pollers:
            poller.antenna_off()

    def _poll(self, poller: ReaderPoller) -> Touched | Crowded | Sensed | None:
        if self._last and self._last is not poller and self._last.reader.antenna_on:
            self._last.antenna_off()
        self._last = poller
        return poller.poll()

    def _publish_faults(self) -> None:
        faults = tuple([poller.fault for poller in self._pollers if poller.fault])
        if faults != self.faults:
            self.faults = faults
            self._on_faults(faults)
