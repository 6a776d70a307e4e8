"""Every sentence that goes with one view, in the language being spoken."""

from msgspec import Struct

from companion.model.settings import Player
from companion.model.view import View
from companion.rules.options import PLAYERS
from companion.words import by_hand, guide, names, narrator, owl, prompts, story, warnings


class Character(Struct, frozen=True):
    name: str
    drawing: str


class Hoot(Struct, frozen=True):
    text: str
    suns: int | None  # Crossing: the chance to get home, out of ten
    chance: str | None  # the same in words


class Captions(Struct, frozen=True):
    prompt: str
    options: dict[str, str]
    keys: list[by_hand.Key]  # while the game is played by hand
    cue: list[str]
    log: list[str]  # one for each event of the view's log
    rail: list[str]
    faults: list[str]
    outcome: str | None
    players: list[Character]  # as many as a game can have; the first two are seats a and b
    tip: guide.Tip | None
    owl: Hoot | None
    say: list[str]  # to be read aloud when the cue is new


def captions(view: View) -> Captions:
    cued = view.cue.events if view.cue else ()
    return Captions(
        prompt=prompts.prompt(view),
        options={option: prompts.option(view, option) for option in view.prompt.options},
        keys=by_hand.keys(view),
        cue=[line for event in cued for line in story.happened(event, view)],
        log=[" ".join(story.happened(event, view)) for event in view.log],
        rail=warnings.rail(view.rail),
        faults=[warnings.fault(fault) for fault in view.faults],
        outcome=story.outcome(view),
        players=characters(view.settings.players),
        tip=guide.tip(view),
        owl=_hoot(view),
        say=narrator.say(view),
    )


def characters(players: tuple[Player, ...]) -> list[Character]:
    return [
        Character(names.player_name(players, index), names.player_drawing(players, index))
        for index in range(len(PLAYERS))
    ]


def _hoot(view: View) -> Hoot | None:
    text, advice = owl.sentence(view), view.owl.advice
    if text is None:
        return None
    return Hoot(text, advice.suns, owl.chance(advice.suns)) if advice else Hoot(text, None, None)
