"""What touches and Go mean in a Duel."""

from companion.base.errors import Refused
from companion.games.duel.rules import Duel
from companion.model.answers import Answer, Question, play, refuse, tell
from companion.model.events import Event
from companion.model.settings import Settings
from companion.model.view import Prompt
from companion.rules.pieces import SEATS, TREES, Seat


def unplanted(duel: Duel) -> bool:
    return duel.phase == "plant" and not duel.planted


def prompt(duel: Duel, asleep: bool) -> Prompt:
    if asleep and unplanted(duel):
        return Prompt("next_round", ("unseen", "touch"), "unseen")
    if asleep:
        return Prompt("wake")
    return Prompt("idle" if duel.phase == "over" else duel.phase)


def touch(duel: Duel, piece: str, pad: Seat | None) -> Answer:
    """`pad` is the seat whose stump was touched, where each seat has one."""
    if piece not in TREES:
        return refuse("unknown_piece")
    out_of_turn = pad not in (None, duel.mover)
    if duel.phase == "plant":
        return refuse("not_your_turn") if out_of_turn else play(f"plant {piece}")
    if duel.phase == "give":
        # Every tree gets the same question, or trying them would find the hidden baskets.
        code = refusal_of(duel, f"give {piece}")
        return refuse(code, Question(Prompt("insist"), piece)) if code else play(f"give {piece}")
    code = refusal_of(duel, f"turn {piece}")
    if code == "picture_visible" or (out_of_turn and code is None):
        question = Question(Prompt("who_turned", SEATS, pad or duel.mover), piece)
        return refuse("not_your_turn" if out_of_turn else "picture_visible", question)
    return play(f"turn {piece}")


def go(duel: Duel, asked: Question, settings: Settings) -> Answer:
    match asked.prompt:
        case Prompt(kind="next_round", selected="touch"):
            return tell(Event("woke"))
        case Prompt(kind="next_round" | "plant"):
            return play("deal" if settings.marked_sets and not duel.planted else "begin")
        case Prompt(kind="insist"):
            return play(f"give {asked.piece} anyway")
        case Prompt(kind="who_turned", selected=seat):
            passes = () if seat == duel.mover else ("pass",)
            turner = duel.play(["pass"])[0] if passes else duel
            turn = f"turn {asked.piece}"
            return play(*passes, f"{turn} anyway" if refusal_of(turner, turn) else turn)
    return refuse("nothing_to_confirm")


def refusal_of(duel: Duel, move: str) -> str | None:
    try:
        duel.play(move.split())
    except Refused as refusal:
        return refusal.code
    return None
