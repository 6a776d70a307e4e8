"""What a tablet says. It is read aloud to the whole group, so it comes from the scene alone."""

from msgspec import Struct

from companion.base.language import N_
from companion.classroom.screens.scene import ScreenScene, Step
from companion.model.view import View
from companion.rules.options import CrossingOptions
from companion.rules.pieces import SEATS
from companion.rules.states import CrossingState
from companion.words import names, owl, prompts, story
from companion.words.captions import Character
from companion.words.names import Named

_PROMPTS: dict[Step, names.Sentence] = {
    "waiting": N_("You are in! Wait for your teacher."),
    "paused": N_("Hands in your lap, and eyes on your teacher."),
    "well_played": N_("Well played! Wait for your teacher."),
    "new_round": Named("{name}, tap a spot for your tree."),
    "plant": Named("{name}, tap a spot for your tree."),
    "turn": Named("{name}, tap a tree that shows no picture."),
    "give": Named("{name}, tap a basket to give away."),
    "lay": Named("{name}, tap a space for your card. No telling!"),
    "reveal": N_("Tap the next card."),
    "choose": N_("Which way, Pirouette? Tap an arrow."),
    "discard": N_("Tap the pile: its top card goes in the box."),
}
# The players did these themselves, or the next sentence says it better.
_UNTOLD = ("started", "begun", "refused", "duel_won", "home", "nightfall")


class Words(Struct, frozen=True):
    players: list[Character]
    told: list[str]  # what the latest move brought
    prompt: str
    cover: str
    opening: str  # of a Duel's round
    ways: dict[str, str]
    owl: str | None


def words(view: View, scene: ScreenScene) -> Words:
    cast = view.settings.players
    seats = scene.options.players if isinstance(scene.options, CrossingOptions) else len(SEATS)
    players = [
        Character(names.player_name(cast, index), names.player_drawing(cast, index))
        for index in range(seats if scene.state else 0)
    ]
    name = "" if scene.mover is None else players[scene.mover].name
    told = [event for event in scene.events if event.kind not in _UNTOLD]
    ways = scene.state.choices if isinstance(scene.state, CrossingState) else ()
    return Words(
        players,
        # After an undo, the further sentences tell hands how to mend a real table.
        [line for event in told for line in story.happened(event, view)[:1]],
        _outcome(view) if scene.step == "ended" else names.tell(_PROMPTS[scene.step], name),
        names.tell(Named("{name}, your turn. Everyone else, look away!"), name) if name else "",
        names.tell(Named("A new forest! {name} begins.", "A new forest! {name} begin."), name)
        if scene.step == "new_round"
        else "",
        {way: prompts.option(view, way) for way in ways},
        owl.sentence(view) if scene.owl else None,
    )


def _outcome(view: View) -> str:
    """A one-round Duel ends with its round."""
    return story.outcome(view) or story.happened(view.log[-1], view)[0]
