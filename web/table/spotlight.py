"""The wizard's one lit LED. It hides the game's lights, so it must never be left on."""

from threading import Timer

from companion.table.context import TableContext

LEASE_SECONDS = 15  # the page asks again every five


class Spotlight:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        self._timer: Timer | None = None

    def light(self, led: int | None) -> None:
        """It goes out by itself unless it is asked for again: a phone may go flat."""
        with self._context.table() as table:
            table.spotlight(led)
            if self._timer:
                self._timer.cancel()
            self._timer = None if led is None else self._start_timer()

    def _start_timer(self) -> Timer:
        def run_out() -> None:
            with self._context.table() as table:
                if self._timer is timer:  # or it was renewed while this waited for the table
                    table.spotlight(None)

        timer = Timer(LEASE_SECONDS, run_out)
        timer.daemon = True
        timer.start()
        return timer
