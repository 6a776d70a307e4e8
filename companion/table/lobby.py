"""Starting a game with pieces and buttons alone. House rules and the forest stay as they were."""

from msgspec.structs import replace

from companion.rules.events import Event
from companion.rules.options import PLAYERS, SPACES, DuelOptions, Options
from companion.rules.pieces import SEATS
from companion.table.answers import Answer, Question, tell
from companion.table.view import Prompt

PROPOSALS = {"propose_duel": "duel", "propose_crossing": "crossing"}


def propose(usual: Options) -> Answer:
    if isinstance(usual, DuelOptions):
        prompt = Prompt("propose_duel", SEATS, SEATS[0])
    else:
        prompt = Prompt("propose_crossing", tuple(map(str, PLAYERS)), str(usual.players))
    return tell(Event("proposed"), Question(prompt))


def agreed(usual: Options, prompt: Prompt, slots: int) -> Options:
    if isinstance(usual, DuelOptions):
        return replace(usual, starter=prompt.selected)
    spaces = slots if slots in SPACES else usual.spaces
    return replace(usual, players=int(prompt.selected or usual.players), spaces=spaces)
