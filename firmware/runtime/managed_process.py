"""Keeps another program running for as long as this one lives, and no longer."""

import logging
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from companion.base.errors import BadInput

# We hold the child's standard input open. When that ends, even by SIGKILL, a watcher beside the
# child stops its process group. Unlike PR_SET_PDEATHSIG, this works on a Mac too.
LEASH = ("/bin/sh", "-c", 'exec 3<&0; (read _ <&3; kill 0) & exec "$@" </dev/null 3<&-', "sh")
FIRST_REST_SECONDS = 0.2
LONGEST_REST_SECONDS = 10
GRACE_SECONDS = 2

log = logging.getLogger("woodlight")


class ManagedProcess:
    def __init__(
        self,
        name: str,
        prepare: Callable[[], Sequence[str]],
        folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """`prepare` is called before each start, and gives the command."""
        self._name = name
        self._prepare = prepare
        self._folder = folder
        self._environment = environment
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = threading.Event()
        self._lock = threading.Lock()

    def keep_running(self) -> None:
        """Until `close`. Needs a thread of its own."""
        rest = FIRST_REST_SECONDS
        while True:
            started = time.monotonic()
            try:
                cause = f"ended with status {self._run()}"
            except (OSError, BadInput) as error:
                cause = f"could not start: {error}"
            if time.monotonic() - started > LONGEST_REST_SECONDS:
                rest = FIRST_REST_SECONDS
            if self._closed.wait(rest):
                return
            log.warning("%s %s; starting it again", self._name, cause)
            rest = min(2 * rest, LONGEST_REST_SECONDS)

    def send_signal(self, number: int) -> None:
        with self._lock:
            if self._process:
                self._process.send_signal(number)

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            process = self._process
        if process:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(GRACE_SECONDS)
            process.kill()

    def _run(self) -> int | None:
        with self._lock:
            if self._closed.is_set():
                return None
            process = self._process = subprocess.Popen(
                [*LEASH, *self._prepare()],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                cwd=self._folder,
                env=self._environment,
                start_new_session=True,
            )
        with process:
            return process.wait()
