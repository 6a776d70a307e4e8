"""Starting a game with pieces and buttons alone. House rules and the forest stay as they were."""

from msgspec.structs import replace

from companion.rules.events import Event
from companion.rules.options import PLAYERS, SPACES, DuelOptions
from companion.rules.pieces import SEATS
from companion.table.answers import Answer, Question, refuse, tell
from companion.table.household import Household
from companion.table.view import Prompt

PROPOSALS = {"propose_duel": "duel", "propose_crossing": "crossing"}


def propose(household: Household, game: str) -> Answer:
    if objection := household.objection(game):
        return refuse(objection)
    usual = household.usual(game)
    if isinstance(usual, DuelOptions):
        prompt = Prompt("propose_duel", SEATS, SEATS[0])
    else:
        prompt = Prompt("propose_crossing", tuple(map(str, PLAYERS)), str(usual.players))
    return tell(Event("proposed"), Question(prompt))


def agree(household: Household, prompt: Prompt, slots: int) -> Answer:
    game = PROPOSALS[prompt.kind]
    if objection := household.objection(game):
        return refuse(objection)
    usual = household.usual(game)
    if isinstance(usual, DuelOptions):
        return Answer(start=replace(usual, starter=prompt.selected))
    spaces = slots if slots in SPACES else usual.spaces
    players = int(prompt.selected or usual.players)
    return Answer(start=replace(usual, players=players, spaces=spaces))
