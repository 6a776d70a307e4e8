"""The errors that reach a user."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class BadInput(Exception):
    """Input that cannot be used. Its text is one line that names the place and the cause."""

    def __str__(self) -> str:
        """What it quotes from the input can neither break that line nor steer a terminal."""
        return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], super().__str__())


class DeviceAway(Exception):
    """The Device process does not answer: it is starting, or being restarted."""


class Refused(Exception):
    """A move that changes nothing. `code` is one of those in docs/reference/rules.md."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def require(condition: object, code: str) -> None:
    if not condition:
        raise Refused(code)
