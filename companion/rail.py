"""What lies on the Rail's slots, and how that compares with the record."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum

from companion.model.events import Event
from companion.model.view import Mark

LIFT_SECONDS = 0.3
REST_SECONDS = 0.4  # longer than a card takes to slide across a space


class SlotProblem(Enum):
    """What a slot feels when that is not one piece. The values are refusal codes."""

    FOREIGN = "not_a_piece"
    CROWDED = "crowded"
    TWO_SPACES = "two_spaces"


Lying = str | SlotProblem | None


@dataclass(frozen=True)
class RailRecord:
    """What a game's record says of the cards on the Rail."""

    spaces: int
    face_down: Mapping[int, str]  # by space
    used: Collection[str]
    blind: bool  # this turn's cards are touched to the stump instead
    is_laying: bool
    has_face_up: bool
    next_space: int | None  # the one to lift, once the revealing is open


@dataclass
class _Slot:
    read: Lying = None  # as its reader last said
    felt: Lying = None  # the same, but for a piece that a neighbour reads too
    rests: Lying = None  # what was felt for long enough
    rested: Lying = None  # what rested before that, or the card that it was allowed to stand for
    due: float | None = None


class Rail:
    def __init__(self) -> None:
        self._slots: dict[int, _Slot] = {}
        self._dead: Collection[int] = ()
        self._excused: dict[int, tuple[str | None, Lying]] = {}
        self.opened = False  # Go has opened this turn's revealing
        self.checking = False  # it waits for the cards to match the record

    def __len__(self) -> int:
        return len(self._slots)

    def connect(self, lying: Mapping[int, Lying]) -> None:
        self._slots = {space: _Slot(read) for space, read in sorted(lying.items())}
        self._feel(now=0.0)  # no time counts, since it settles at once
        self.settle()

    def sense(self, space: int, read: Lying, now: float) -> None:
        if space in self._slots:
            self._slots[space].read = read
            self._feel(now)

    def set_dead(self, spaces: Collection[int], now: float) -> None:
        self._dead = spaces
        self._feel(now)

    def reads(self, space: int) -> bool:
        return space in self._slots and space not in self._dead

    def holds(self, card: str) -> bool:
        return card in self._pieces_read()

    def lost(self, space: int, card: str) -> bool:
        """Whether this card was in what has just left the space."""
        return self._slots[space].rested in (card, SlotProblem.CROWDED, SlotProblem.TWO_SPACES)

    def mended(self, space: int, record: RailRecord) -> bool:
        """Whether the latest change on this space has put the last wrong thing right."""
        before = self._slots[space].rested
        was_wrong = before != record.face_down.get(space) and not is_spent(record, before)
        return was_wrong and not self._differences(record)

    def rests_on(self, space: int) -> Lying:
        return self._slots[space].rests

    @property
    def due(self) -> float | None:
        return min((s.due for s in self._slots.values() if s.due is not None), default=None)

    def next_change(self, now: float) -> int | None:
        """Takes in the oldest change that has lasted long enough, and gives its space."""
        due = self.due
        if due is None or due > now:
            return None
        space, slot = next(item for item in self._slots.items() if item[1].due == due)
        card, excused = self._excused.pop(space, (None, None))
        slot.rested = card if card and excused == slot.rests else slot.rests
        slot.rests, slot.due = slot.felt, None
        return space

    def settle(self) -> None:
        """Takes in every change at once, so that none of them will play a move."""
        for slot in self._slots.values():
            slot.rests, slot.due = slot.felt, None

    def reset(self) -> None:
        """For a new game."""
        self._excused.clear()
        self.opened = False
        self.checking = True

    def follow(self, record: RailRecord, events: tuple[Event, ...], by_hand: bool) -> None:
        """Keeps up with a move."""
        self.opened = not record.is_laying and (self.opened or record.has_face_up)
        for event in events:
            self.checking |= event.kind == "undone"
            if by_hand and event.kind == "placed" and event.space in self._slots:
                self._excuse(record, event.space)

    def check(self, record: RailRecord | None) -> None:
        """Goes on waiting only while the cards and the record differ."""
        if self.checking:
            self.settle()
            self.checking = record is not None and bool(self._differences(record))

    def override(self, record: RailRecord) -> None:
        for space in self._differences(record):
            self._excuse(record, space)

    def marks(self, record: RailRecord | None) -> tuple[Mark, ...]:
        return tuple(self._mark(space, record) for space in self._slots)

    def _mark(self, space: int, record: RailRecord | None) -> Mark:
        if space in self._dead:
            return "dead"
        if record is None:
            return "off"
        card, rests = record.face_down.get(space), self._slots[space].rests
        if record.blind:
            return "clear" if is_spent(record, rests) else "off"
        # A card that the record does not know stays marked, or it would be waited for in vain.
        if rests == card or (card and self._is_excused(space, record)):
            if card is None:
                return "free" if space <= record.spaces else "off"
            is_next = (self.opened or record.has_face_up) and space == record.next_space
            return "next" if is_next else "held"
        if rests in (SlotProblem.CROWDED, SlotProblem.TWO_SPACES):
            return "crowded"
        if card is not None:
            return "missing"
        return "clear" if is_spent(record, rests) else "stray"

    def _differences(self, record: RailRecord) -> list[int]:
        wrong = ("missing", "stray", "crowded")
        marked = (space for space in self._slots if self._mark(space, record) in wrong)
        return [space for space in marked if not self._is_excused(space, record)]

    def _is_excused(self, space: int, record: RailRecord) -> bool:
        return self._excused.get(space) == (record.face_down.get(space), self._slots[space].rests)

    def _excuse(self, record: RailRecord, space: int) -> None:
        """Stops waiting for a space, until its card or its record changes."""
        self._excused[space] = record.face_down.get(space), self._slots[space].rests

    def _pieces_read(self) -> list[Lying]:
        return [slot.read for space, slot in self._slots.items() if space not in self._dead]

    def _feel(self, now: float) -> None:
        read = self._pieces_read()
        for slot in self._slots.values():
            twice = isinstance(slot.read, str) and read.count(slot.read) > 1
            felt = SlotProblem.TWO_SPACES if twice else slot.read
            if felt != slot.felt:
                slot.felt = felt
                wait = LIFT_SECONDS if felt is None else REST_SECONDS
                slot.due = None if felt == slot.rests else now + wait


def is_spent(record: RailRecord, card: Lying) -> bool:
    return card in record.used and card not in record.face_down.values()
