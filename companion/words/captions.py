"""Every sentence that goes with one view."""

from msgspec import Struct

from companion.rules.states import CrossingState, DuelState
from companion.table.view import View
from companion.words import names, prompts, story, warnings


class Captions(Struct, frozen=True):
    prompt: str
    options: dict[str, str]
    cue: list[str]
    log: list[str]  # one for each event of the view's log
    rail: list[str]
    faults: list[str]
    outcome: str | None


def captions(view: View) -> Captions:
    cued = view.cue.events if view.cue else ()
    return Captions(
        prompt=prompts.prompt(view),
        options={option: prompts.option(view, option) for option in view.prompt.options},
        cue=[line for event in cued for line in story.happened(event, view.options)],
        log=[" ".join(story.happened(event, view.options)) for event in view.log],
        rail=warnings.rail(view.rail),
        faults=[warnings.fault(fault) for fault in view.faults],
        outcome=_outcome(view),
    )


def _outcome(view: View) -> str | None:
    match view.state:
        case DuelState(winner="a" | "b" as winner):
            return f"{names.SEATS[winner]} wins! Grandma is delighted."
        case CrossingState(result="won", score=score, rank=rank):
            hazelnuts = "1 hazelnut" if score == 1 else f"{score} hazelnuts"
            return f"Home with {hazelnuts}! Your rank: {names.RANKS[rank]}."
        case CrossingState(result="lost"):
            return "The sun has set. Pirouette curls up in a tree, and will try again tomorrow."
    return None
