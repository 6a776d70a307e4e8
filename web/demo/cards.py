"""The Crossing's cards on the virtual table."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from companion.games.crossing.dealer import Spread
from companion.games.crossing.rules import Crossing
from companion.model.inputs import STUMP
from companion.model.pieces import kind_of
from web.demo.objection import Objection
from web.demo.piece_mover import PieceMover
from web.demo.unrecorded import Unrecorded


class SeenSpace(Struct, frozen=True):
    face_down: bool
    picture: str | None
    astray: bool  # its card is off the reader, or something else is on it


class SeenCards(Struct, frozen=True):
    spaces: tuple[SeenSpace, ...]
    pile: int
    hand: str | None  # a kind
    drawer: int | None


class Cards:
    def __init__(
        self,
        mover: PieceMover,
        seed: str,
        crossing: Crossing,
        turn: Unrecorded,
        save: Callable[[Unrecorded], None],
    ) -> None:
        self._mover = mover
        self._crossing = crossing
        self._laid_blind = turn.laid_blind
        self._save = save
        self._spread = Spread.deal(seed, crossing, turn.laid_blind)
        self._hand = turn.drawn if turn.drawn == self._spread.top else None

    @property
    def recorded(self) -> Mapping[int, str]:
        return self._crossing.face_down

    def seen(self) -> SeenCards:
        spread, astray = self._spread, self._mover.astray(self.recorded)
        spaces = tuple(
            SeenSpace(
                face_down=space in spread.face_down or astray.get(space, False),
                picture=spread.face_up.get(space),
                astray=space in astray,
            )
            for space in range(1, max([self._crossing.options.spaces, *astray]) + 1)
        )
        hand = self._hand and kind_of(self._hand)
        return SeenCards(spaces, spread.pile - bool(hand), hand, spread.drawer)

    def draw(self) -> None:
        if self._spread.top is None:
            raise Objection("not_now")
        self._mover.arrange(self.recorded)
        self._save(Unrecorded(self._spread.top, self._laid_blind))

    def lay(self, space: int) -> None:
        spaces = range(1, self._crossing.options.spaces + 1)
        if self._hand is None or space not in spaces:
            raise Objection("draw_first" if self._spread.top and not self._hand else "not_now")
        if space in self._spread.face_down:
            raise Objection("space_taken")
        if self._blind or not (self.recorded or any(map(self._mover.reads, spaces))):
            self._save(Unrecorded(None, self._laid_blind | {space: self._hand}))
        elif self._mover.reads(space):
            self._mover.arrange(self.recorded)
            self._mover.lay(self._hand, space)
            self._save(Unrecorded(None, self._laid_blind))
        elif self.recorded:
            # It stays in the hand while the table asks which space it is for.
            self._mover.touch(self._hand, STUMP)
        else:
            raise Objection("reader_first")  # on the stump, it would open a blind turn

    def lift(self, space: int) -> None:
        face_down = self._spread.face_down
        if space not in face_down or self._crossing.phase == "over":
            raise Objection("not_now")
        if not self._blind and self._mover.reads(space):
            if space in self._mover.astray(self.recorded):
                self._mover.arrange(self.recorded)
            self._mover.lift(space)
        elif self._spread.top:
            raise Objection("five_first")
        elif self._blind and space != min(face_down):
            raise Objection("leftmost_first")
        else:
            self._mover.touch(face_down[space], STUMP)

    @property
    def _blind(self) -> bool:
        return bool(self._spread.face_down) and not self.recorded
