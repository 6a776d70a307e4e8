"""The one error that is the user's to fix."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class BadInput(Exception):
    """Input that cannot be used. Its text is one line that names the place and the cause."""

    def __str__(self) -> str:
        """What it quotes from the input can neither break that line nor steer a terminal."""
        return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], super().__str__())
