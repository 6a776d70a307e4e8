"""What touches, Go, and cards laid and lifted mean in a Crossing."""

from companion.games.crossing.forest import STEPS
from companion.games.crossing.rules import CARDS_A_TURN, Crossing
from companion.model.answers import Answer, Question, play, refuse, tell
from companion.model.events import Event
from companion.model.history import History
from companion.model.view import Prompt
from companion.rail import Muddle, Rail, is_spent
from companion.rules.pieces import CARDS


def prompt(crossing: Crossing, rail: Rail) -> Prompt:
    if rail.checking:
        return Prompt("match_rail")
    match crossing.phase:
        case "plan":
            noticed = any(map(rail.reads, range(1, crossing.options.spaces + 1)))
            return Prompt("lay" if noticed or crossing.face_down else "lay_blind")
        case "reveal":
            return Prompt("open" if _closed(crossing, rail) else "reveal")
        case "choose":
            return Prompt("choose", crossing.choices, crossing.choices[0])
    return Prompt("discard")


def touch(game: History, crossing: Crossing, card: str, rail: Rail) -> Answer:
    if card not in CARDS:
        return refuse("unknown_piece")
    if card == _just_turned_up(game):
        return Answer()  # lifted from the Rail, then shown to the stump as well
    if rail.checking:
        return refuse("wrong_phase")
    if crossing.phase == "plan" and crossing.face_down:
        return _lay_unread(crossing, card, rail)
    if is_spent(crossing, card):
        return refuse("card_used")
    return _reveal(crossing, card, rail)


def go(crossing: Crossing, asked: Question, rail: Rail) -> Answer:
    match asked.prompt.kind:
        case "match_rail":
            rail.override(crossing)
            return tell(Event("matched"))
        case "open":
            rail.opened = True
            return tell(Event("opened"))
        case "which_space":
            return play(f"place {asked.piece} {asked.prompt.selected}")
        case "choose" if crossing.phase == "discard":
            side = asked.prompt.selected
            return play("discard" if side == "stay" else f"step {side}")
        case "choose":
            return play(f"choose {asked.prompt.selected}")
        case "reveal" | "discard" as move:
            return play(move)
    return refuse("nothing_to_confirm")


def doubt_bump(crossing: Crossing, blocked: Event) -> Answer:
    """The real board may have a branch that the table does not know. The card's way comes first."""
    sides = [side for side in STEPS if crossing.forest.has_tree(crossing.pawn, side)]
    if not sides:
        return refuse("nothing_to_choose")
    ways = (*sorted(sides, key=lambda side: side != blocked.side), "stay")
    return tell(Event("proposed"), Question(Prompt("choose", ways, ways[0])))


def rail_changed(crossing: Crossing, space: int, rail: Rail) -> Answer:
    """Something came to rest on this space, or left it."""
    recorded, rests = crossing.face_down.get(space), rail.rests_on(space)
    if is_spent(crossing, rests):
        return Answer()
    if crossing.blind and not lays_next(crossing):
        return refuse("blind_turn", space=space) if rests else Answer()
    if rests == recorded:
        return tell(Event("matched")) if rail.mended(space, crossing) else Answer()
    if isinstance(rests, Muddle):
        return refuse(rests.value, space=space)
    if recorded and rests is None and not rail.holds(recorded):
        if not rail.lost(space, recorded):
            return Answer()
        if crossing.phase == "plan" or space != crossing.leftmost:
            return refuse("lifted_early", space=space)
        return _reveal(crossing, recorded, rail, space)
    if rests is None or rests in crossing.face_down.values():
        return refuse("card_moved", space=space)
    return lay(crossing, rests, space)


def lays_next(crossing: Crossing) -> bool:
    """Whether the next card opens a turn or joins one, once any penalty is in the box."""
    if crossing.phase == "discard":
        return len(crossing.face_up) == CARDS_A_TURN
    return crossing.phase == "plan"


def lay(crossing: Crossing, card: str, space: int) -> Answer:
    return _after_penalty(crossing, f"place {card} {space}", space)


def _reveal(crossing: Crossing, card: str, rail: Rail, space: int | None = None) -> Answer:
    if crossing.phase == "choose":
        return refuse("choose_first", space=space)
    if crossing.phase == "reveal" and _closed(crossing, rail):
        return refuse("not_open", space=space)
    return _after_penalty(crossing, f"reveal {card}", space)


def _after_penalty(crossing: Crossing, move: str, space: int | None) -> Answer:
    """Players who play on have put the penalty card in the box."""
    if crossing.phase != "discard":
        return play(move, space=space)
    night_falls = crossing.play(["discard"])[0].phase == "over"
    return play("discard") if night_falls else play("discard", move, space=space)


def _lay_unread(crossing: Crossing, card: str, rail: Rail) -> Answer:
    """A card that is meant for a space with no working reader is shown to the stump first."""
    free = set(range(1, crossing.options.spaces + 1)) - crossing.face_down.keys()
    unread = tuple(str(space) for space in sorted(free) if not rail.reads(space))
    if not unread or card in crossing.used:
        return refuse("lay_on_rail")
    if len(unread) == 1:
        return play(f"place {card} {unread[0]}")
    return tell(Event("proposed"), Question(Prompt("which_space", unread, unread[0]), card))


def _closed(crossing: Crossing, rail: Rail) -> bool:
    return bool(rail) and not rail.opened and not crossing.face_up


def _just_turned_up(game: History) -> str | None:
    """The card of the latest reveal from a space, unless another has been laid since."""
    for step in game.backwards():
        event = step.events[0]
        if event.kind in ("placed", "revealed"):
            assert step.before is not None
            assert isinstance(step.before.position, Crossing)
            return step.before.position.face_down.get(event.space or 0)
    return None
