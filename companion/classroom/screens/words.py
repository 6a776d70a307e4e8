"""What a tablet says. It is read aloud to the whole group, so it comes from the scene alone."""

from msgspec import Struct

from companion.base.language import N_, Named, _, tell
from companion.classroom.screens.scene import ScreenScene
from companion.games import GAMES
from companion.model.view import View
from companion.words import story
from companion.words.captions import PROMPTS, Character, characters

_PROMPTS = PROMPTS | {"waiting": N_("You are in! Wait for your teacher.")}
_UNTOLD = ("started", "begun", "refused")  # the prompt says it better


class ScreenWords(Struct, frozen=True):
    prompt: str
    players: list[Character] = []
    told: list[str] = []  # what the latest move brought
    cover: str = ""
    opening: str = ""
    ways: dict[str, str] = {}
    owl: str | None = None


def words(view: View, scene: ScreenScene) -> ScreenWords:
    game = GAMES[scene.state.game] if scene.state else None
    if game is None or game.dealer is None:
        return ScreenWords(_(_PROMPTS[scene.step]))
    players = characters(view.settings.players)[: view.options.seats]
    name = "" if scene.mover is None else players[scene.mover].name
    # The outcome tells a game's last event, and a one-round game ends with its round.
    events = scene.events[: -1 if view.state.phase == "over" else None]
    told = [story.happened(event, view, GAMES) for event in events if event.kind not in _UNTOLD]
    if scene.step == "ended":
        prompt = story.outcome(view, GAMES) or story.happened(view.log[-1], view, GAMES)[0]
    else:
        prompt = tell(game.dealer.prompts[scene.step], name)
    return ScreenWords(
        prompt,
        players,
        # After an undo, the further sentences tell hands how to mend a real table.
        [line for lines in told for line in lines[:1]],
        tell(Named("{name}, your turn. Everyone else, look away!"), name) if name else "",
        game.dealer.opening(scene.step, name),
        {way: game.words.option(view, way) for way in game.dealer.choices(view)},
        game.words.owl(view) if scene.owl else None,
    )
