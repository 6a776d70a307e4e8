"""Runs slow work in a fresh Python child, so that App stays small and quick.

The function is named, not imported, so its libraries never load in the caller. The child is not
a fork, because the caller has threads. Arguments and results must pickle.
"""

import os
import pickle
import pkgutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from companion.base.errors import BadInput
from companion.base.language import speaking, spoken

NICENESS = 10  # a tenth of a contested core: play comes first, and the call still ends
REST_SECONDS = 30  # after a failure, so that asking again and again cannot keep a Pi busy

_one_at_a_time = threading.Lock()


class Busy(Exception):
    """Another call is running. Nobody queues, since each waiter would hold a web thread."""


class Failed(Exception):
    """The child crashed or ran out of time. Its traceback, if any, is on standard error."""


class ChildCall:
    """A function, given as "module:name", that is called in a child and in the caller's language.

    A `BadInput` from the function reaches the caller. The latest `keep` results are remembered,
    for which the arguments must be hashable.
    """

    def __init__(
        self,
        function: str,
        seconds: float,
        keep: int = 0,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._function = function
        self._seconds = seconds
        self._now = now
        self._failure = ""
        self._rests_until = now()
        self._answer: Callable[..., Any] = lru_cache(keep)(self._run)

    def __call__(self, *arguments: object) -> Any:
        return self._answer(spoken.get(), *arguments)

    def _run(self, language: str, *arguments: object) -> Any:
        if self._now() < self._rests_until:
            raise Failed(self._failure)
        if not _one_at_a_time.acquire(blocking=False):
            raise Busy
        try:
            request = pickle.dumps((self._function, language, arguments))
            result = pickle.loads(_ask_child(request, self._seconds))
        except (OSError, Failed) as error:
            self._failure = f"{self._function}: {error}"
            self._rests_until = self._now() + REST_SECONDS
            raise Failed(self._failure) from error
        finally:
            _one_at_a_time.release()
        if isinstance(result, BadInput):
            raise result
        return result


def _ask_child(request: bytes, seconds: float) -> bytes:
    # The child imports from where the caller does, and not from the working folder.
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipe, late = subprocess.PIPE, threading.Event()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as child:
        assert child.stdin
        assert child.stdout

        def stop() -> None:
            late.set()
            child.kill()

        alarm = threading.Timer(seconds, stop)
        alarm.daemon = True
        alarm.start()
        with suppress(BrokenPipeError):  # its status says why
            child.stdin.write(request)
            child.stdin.flush()
        answer = child.stdout.read()
        status = child.wait()
        alarm.cancel()
    if status:
        raise Failed(f"took more than {seconds} s" if late.is_set() else f"ended with {status}")
    return answer


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answers:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not spoil the answer
        function, language, arguments = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_end_with_caller, daemon=True).start()
        try:
            with speaking(language):
                result = pkgutil.resolve_name(function)(*arguments)
        except BadInput as error:
            result = error
        pickle.dump(result, answers)


def _end_with_caller() -> None:
    """The caller holds standard input open for as long as it lives."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    _serve()
