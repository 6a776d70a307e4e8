"""A table whose every view is checked as it comes, and put on the lights."""

import copy
import re

from companion.base.language import LANGUAGES, speaking
from companion.games import GAMES
from companion.model.inputs import Sensed, Touched
from companion.store.store import Store
from companion.words.captions import captions
from tests.companion.table.lights import Lights
from tests.table import BUS_PASS, Players
from web.server.state import state_json

SECRET = re.compile(rf"({'|'.join(GAMES.kinds)})-\d|\b04[0-9a-f]{{12}}|{BUS_PASS}".encode())


class Watched(Players):
    lights = None

    def watch(self):
        self.lights = Lights()
        self.lights.update(self.view, self.now)

    def double(self):
        """The same table, unwatched, to try something on. What never changes is shared."""
        store = Store(":memory:", GAMES)
        self.store.file.connection.backup(store.file.connection)
        shared = {id(it): it for it in (self.table.session.history, self.view)}
        swapped = {id(self.store): store, id(self.views): [], id(self.lights): None}
        return copy.deepcopy(self, shared | swapped)

    def send(self, message):
        if self.lights and isinstance(message, Touched | Sensed):
            self.lights.felt(message.reader, self.now)
        super().send(message)

    def _look(self):
        if self.lights and self.view != self.views[-1]:
            assert self.view.version > self.views[-1].version
            assert not SECRET.search(state_json(self.view))
            for language in LANGUAGES:
                with speaking(language):
                    assert captions(self.view, GAMES).prompt
            self.lights.update(self.view, self.now)
        super()._look()
