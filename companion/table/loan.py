"""Lends the stump to a page that enrols or checks stickers, and sees that it comes back."""

from typing import Protocol

from companion.model.answers import Answer, refuse, tell
from companion.model.events import Event
from companion.model.inputs import Crowded, Pressed, Touched

LEASE_SECONDS = 60  # without a word from the page
UNUSED_SECONDS = 15 * 60  # for a page that was left open


class Borrower(Protocol):
    # Whether the touches that it accepts keep the table lent, since a phone's screen may go dark
    # over them. Only for work that comes to an end: children's touches must not hold the table.
    extends_loan: bool

    @property
    def finished(self) -> bool: ...

    def touch(self, uid: str) -> Answer: ...

    def undo(self) -> Answer: ...


class Loan:
    """A borrower that has finished gives the table back, but keeps Undo until anyone plays."""

    def __init__(self) -> None:
        self.borrower: Borrower | None = None
        self._heard_at = self._used_at = 0.0

    @property
    def active(self) -> bool:
        return self.borrower is not None and not self.borrower.finished

    @property
    def ends_at(self) -> float | None:
        if self.borrower is None:
            return None
        return min(self._heard_at + LEASE_SECONDS, self._used_at + UNUSED_SECONDS)

    def open(self, borrower: Borrower, now: float) -> None:
        self.borrower = borrower
        self._heard_at = self._used_at = now

    def renew(self, now: float) -> None:
        self._heard_at = now

    def close(self) -> None:
        self.borrower = None

    def answer(self, message: Touched | Crowded | Pressed, now: float) -> Answer | None:
        """None if the message is for the game."""
        if self.borrower is None:
            return None
        self._used_at = now
        match message:
            case Pressed("undo"):
                return self.borrower.undo()
            case _ if self.borrower.finished:
                self.close()
            case Touched():
                answer = self.borrower.touch(message.uid)
                if self.borrower.extends_loan and not answer.refusal:
                    self.renew(now)
                return answer
            case Pressed("go"):
                self.close()
                return tell(Event("woke"))
            case Pressed():
                return refuse("nothing_to_choose")
        return None
