"""The one error that is the user's to fix."""


class BadInput(Exception):
    """Input that cannot be used. Its text is one line that names the place and the cause."""
