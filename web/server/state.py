"""The body of `/api/state`, and of each event in `/api/events`."""

import msgspec

from companion.games import GAMES
from companion.model.view import View
from companion.words.captions import captions


def state_json(view: View) -> bytes:
    more = {"words": captions(view, GAMES), "summary": view.state and view.state.summary}
    return msgspec.json.encode(msgspec.structs.asdict(view) | more)
