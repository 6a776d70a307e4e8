"""Why a move is not accepted."""


class Refused(Exception):
    """A move that changes nothing. `code` is one of those in docs/rules.md."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def require(condition: object, code: str) -> None:
    if not condition:
        raise Refused(code)
