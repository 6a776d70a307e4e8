"""The ring at rest: what the table is waiting for.

A child learns three things. A wide, bright light is the one that counts, and a small, dim one
is another choice. A ring of green asks for Go. Pips are things to count.
"""

from collections.abc import Callable

from companion.games.crossing.forest import STEPS
from companion.games.crossing.rules import CARDS_A_TURN
from companion.model.events import Rank
from companion.model.view import PromptKind, View
from companion.model.zones import Colour, Leds
from companion.rules.options import CrossingOptions
from companion.rules.pieces import SEATS, other
from companion.rules.states import CrossingState, DuelState
from companion.show import lid, ring
from companion.show.colours import (
    CARD,
    DARK,
    GO,
    GOLD,
    LEAF,
    NIGHT,
    PICTURES,
    PIROUETTE,
    STAR,
    WHITE,
    dim,
)

WIDE = 1 / 6
OFFERED = 0.4
BETWEEN_PICTURES = ring.evenly(4, start=1 / 8)
HAZELNUTS: dict[Rank, int] = {"calm": 1, "prudent": 2, "agile": 3, "expert": 4}


def point(leds: Leds, picture: str, chosen: bool = True) -> None:
    colour = PICTURES[picture]
    ring.arc(leds, lid.PLACES[picture], WIDE * chosen, colour if chosen else dim(colour, OFFERED))


def count(leds: Leds, number: int, colour: Colour) -> None:
    """Pips clockwise from the top, with a gap after each as far as the ring has room."""
    gap = 2 if 2 * number <= len(leds) else 1
    for index in range(0, min(number * gap, len(leds)), gap):
        leds[index] = colour


def hazelnuts(leds: Leds, rank: Rank, shown: int) -> None:
    for place in ring.evenly(HAZELNUTS[rank])[:shown]:
        ring.arc(leds, place, 1 / 10, GOLD)


def starry(leds: Leds) -> None:
    ring.fill(leds, NIGHT)
    ring.pips(leds, (0.08, 0.42, 0.69), STAR)


def _idle(leds: Leds, view: View) -> None:
    match view.state:
        case DuelState(winner=seat) if seat:
            ring.arc(leds, lid.PLACES[seat], 1 / 2, GOLD)
            point(leds, seat)
        case CrossingState(rank=rank) if rank:
            hazelnuts(leds, rank, HAZELNUTS[rank])
        case CrossingState():
            starry(leds)
        case _:
            ring.pips(leds, ring.evenly(3), dim(LEAF, 0.6))


def _seats(leds: Leds, view: View) -> None:
    for seat in SEATS:
        point(leds, seat, chosen=seat == view.prompt.selected)


def _who_turned(leds: Leds, view: View) -> None:
    ring.pips(leds, ring.evenly(2, lid.PLACES["a"] + 1 / 4), dim(WHITE, 0.7))
    _seats(leds, view)


def _players(leds: Leds, view: View) -> None:
    ring.fill(leds, dim(GO, 0.3))
    count(leds, int(view.prompt.selected or 0), PIROUETTE)


def _which_space(leds: Leds, view: View) -> None:
    ring.fill(leds, dim(GO, 0.3))
    count(leds, int(view.prompt.selected or 0), WHITE)


def _wake(leds: Leds, view: View) -> None:
    ring.fill(leds, dim(GO, 0.45))


def _open(leds: Leds, view: View) -> None:
    ring.fill(leds, GO)


def _next_round(leds: Leds, view: View) -> None:
    ring.fill(leds, dim(GO, 0.7))
    if view.prompt.selected == "touch":
        ring.pips(leds, ring.evenly(4), WHITE)


def _discard(leds: Leds, view: View) -> None:
    """Go, with one card set apart at the bottom."""
    ring.fill(leds, dim(GO, 0.7))
    ring.arc(leds, 1 / 2, 1 / 3, DARK)
    ring.pips(leds, [1 / 2], CARD)


def _match_rail(leds: Leds, view: View) -> None:
    """Half cards to mend, half Go."""
    ring.fill(leds, dim(GO, 0.55))
    ring.arc(leds, 0, 1 / 2, DARK)
    ring.pips(leds, (-1 / 6, 0, 1 / 6), GOLD)


def _turn(leds: Leds, view: View) -> None:
    if isinstance(view.state, DuelState) and view.state.to_move:
        point(leds, view.state.to_move)


def _plant(leds: Leds, view: View) -> None:
    """Seedlings on a green ground, since Go says that the forest stands."""
    ring.fill(leds, dim(GO, 0.3))
    ring.pips(leds, ring.evenly(4, lid.PLACES["a"]), dim(LEAF, 0.8))
    _turn(leds, view)


def _give(leds: Leds, view: View) -> None:
    """A golden path from the giver to the other seat."""
    if isinstance(view.state, DuelState) and (giver := view.state.to_move):
        ring.arc(leds, lid.PLACES[giver] - 1 / 4, 1 / 2, dim(GOLD, 0.5))
        ring.pips(leds, [lid.PLACES[other(giver)]], GOLD)
        point(leds, giver)


def _insist(leds: Leds, view: View) -> None:
    ring.fill(leds, dim(GO, 0.7))
    _give(leds, view)


def _lay_blind(leds: Leds, view: View) -> None:
    ring.pips(leds, ring.evenly(CARDS_A_TURN), CARD)


def _lay(leds: Leds, view: View) -> None:
    """The number of the player who lays next."""
    if isinstance(view.state, CrossingState):
        count(leds, view.state.to_move or 0, CARD)


def _reveal(leds: Leds, view: View) -> None:
    """The cards that are still face down, with the next one bright."""
    waiting = ring.evenly(CARDS_A_TURN)[len(view.face_up) :]
    ring.pips(leds, waiting, dim(CARD, 0.6))
    ring.pips(leds, waiting[:1], WHITE)


def _choose(leds: Leds, view: View) -> None:
    assert isinstance(view.options, CrossingOptions)
    selected = view.prompt.selected
    for choice in sorted(view.prompt.options, key=lambda choice: choice == selected):
        if choice in STEPS:
            point(leds, lid.picture_of(choice, view.options.edges), choice == selected)
        elif choice == selected:  # to stay lights every way but those to a side
            for place in BETWEEN_PICTURES:
                ring.arc(leds, place, 1 / 8, PIROUETTE)
        else:
            ring.pips(leds, (3 / 8, 7 / 8), dim(PIROUETTE, OFFERED))


def _show_pieces(leds: Leds, view: View) -> None:
    """Two cupped hands."""
    for place in (1 / 4, 3 / 4):
        ring.arc(leds, place, 1 / 4, STAR)


def _paused(leds: Leds, view: View) -> None:
    ring.fill(leds, NIGHT)


def _well_played(leds: Leds, view: View) -> None:
    """A smile."""
    ring.arc(leds, 1 / 2, 1 / 3, GOLD)
    ring.pips(leds, (1 / 8, 7 / 8), GOLD)


LOOKS: dict[PromptKind, Callable[[Leds, View], None]] = {
    "idle": _idle,
    "propose_duel": _seats,
    "propose_crossing": _players,
    "wake": _wake,
    "next_round": _next_round,
    "plant": _plant,
    "turn": _turn,
    "who_turned": _who_turned,
    "give": _give,
    "insist": _insist,
    "lay_blind": _lay_blind,
    "lay": _lay,
    "which_space": _which_space,
    "open": _open,
    "reveal": _reveal,
    "choose": _choose,
    "discard": _discard,
    "match_rail": _match_rail,
    "show_pieces": _show_pieces,
    "paused": _paused,
    "well_played": _well_played,
}
