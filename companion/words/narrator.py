"""What is said aloud in answer to a touch or a press. It is shorter than what the page shows."""

from companion.base.language import _
from companion.model.events import Event
from companion.model.view import View
from companion.rules.pieces import SEATS
from companion.rules.states import DuelState
from companion.words import guide, names, owl, prompts, story
from companion.words.names import Named

# The players did these themselves, or the next sentence says it better.
_UNSAID = ("planted", "placed", "discarded", "woke", "noted", "duel_won", "home", "nightfall")
_ENDINGS = ("duel_won", "home", "nightfall")
_ASKED_AFTER_A_REFUSAL = ("who_turned", "insist")
_SIDES = {
    "a": Named("{name}, your light is beside the fox."),
    "b": Named("{name}, your light is beside the hedgehog."),
}


def say(view: View) -> list[str]:
    """What happened, the guide's tip, and what comes next."""
    if view.cue is None:
        return []
    events = view.cue.events
    if events[0].kind == "picked":
        return _selection(view)
    hoot = list(filter(None, [owl.sentence(view)]))
    if events[0].kind == "hinted":
        return hoot
    lines = [
        line
        for event in events
        if event.kind not in _UNSAID
        for line in story.happened(event, view)
    ]
    if view.owl.watching:
        lines += hoot
    if view.prompt.kind == "show_pieces":
        return lines
    if events[0].kind == "refused" and view.prompt.kind not in _ASKED_AFTER_A_REFUSAL:
        return lines
    if events[0].kind == "started" and isinstance(view.state, DuelState):
        lines += _sides(view)
    tip = guide.tip(view)
    tips = [tip.text] if tip and events[0].kind != "undone" else []
    if events[-1].kind in _ENDINGS and (outcome := story.outcome(view)):
        return [*lines, outcome, *tips]
    return [*lines, *tips, *_next(view, events[-1])]


def _next(view: View, latest: Event) -> list[str]:
    """A step that keeps coming round is spelt out once, and then only called."""
    name = prompts.mover(view)
    match view.prompt.kind, latest.kind:
        case "plant", "planted":
            return [name]
        case "turn", "turned" | "gave" | "passed":
            return (
                [] if latest.piece == "hunter" else [names.tell(Named("{name}, your turn."), name)]
            )
        case "lay", "placed":
            return [names.tell(Named("{name}, your card."), name)]
        case "lay" | "lay_blind", "turn_ended":
            return [_("Lay your cards. Hush, no telling!")]
        case "reveal", "opened":
            return []
        case "reveal", "stepped" | "stayed" | "discarded":
            return [_("Next card!")]
    return [prompts.prompt(view)]


def _selection(view: View) -> list[str]:
    return [prompts.option(view, view.prompt.selected)] if view.prompt.selected else []


def _sides(view: View) -> list[str]:
    """The stump's lid shows Fox and Hedgehog, whoever plays."""
    players = view.settings.players
    return [
        names.tell(_SIDES[seat], names.player_name(players, index))
        for index, seat in enumerate(SEATS)
        if names.player_drawing(players, index) != f"seat-{seat}"
    ]
