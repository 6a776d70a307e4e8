"""What a visitor is stopped from doing, as the other players would stop them at a real table."""

from typing import Literal

# The page has a sentence for each.
Reason = Literal[
    "not_now",
    "switched_off",
    "press_go_first",
    "picture_seen",
    "back_given",
    "draw_first",
    "space_taken",
    "reader_first",
    "five_first",
    "leftmost_first",
]


class Objection(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
