"""Starting a game with pieces and buttons alone. House rules and the forest stay as they were."""

from msgspec.structs import replace

from companion.model.answers import Answer, Question, refuse, tell
from companion.model.events import Event
from companion.model.view import Prompt
from companion.rules.options import PLAYERS, SPACES
from companion.rules.pieces import SEATS
from companion.store.preferences import Preferences

PROPOSALS = {"propose_duel": "duel", "propose_crossing": "crossing"}


def propose(preferences: Preferences, game: str) -> Answer:
    if objection := preferences.objection(game):
        return refuse(objection)
    if game == "duel":
        prompt = Prompt("propose_duel", SEATS, SEATS[0])
    else:
        players = preferences.usual_crossing().players
        prompt = Prompt("propose_crossing", tuple(map(str, PLAYERS)), str(players))
    return tell(Event("proposed"), Question(prompt))


def agree(preferences: Preferences, prompt: Prompt, slots: int) -> Answer:
    game = PROPOSALS[prompt.kind]
    if objection := preferences.objection(game):
        return refuse(objection)
    if game == "duel":
        return Answer(start=replace(preferences.usual_duel(), starter=prompt.selected))
    usual = preferences.usual_crossing()
    spaces = slots if slots in SPACES else usual.spaces
    players = int(prompt.selected or usual.players)
    return Answer(start=replace(usual, players=players, spaces=spaces))
