"""Someone at the virtual table's routes, over the real drivers and on a fake clock."""

from flask import Flask

from companion.games import GAMES
from companion.games.crossing.rules import CrossingOptions
from companion.games.duel.rules import DuelOptions
from companion.store.store import Store
from companion.table.tables import Tables
from firmware.wiring import demo_wiring
from tests.firmware.rig import SteppedRig
from web.demo.emulator import STICKERS
from web.demo.routes import feature
from web.demo.virtual_table import VirtualTable
from web.server.api import handle_errors

# Every card but a jump is a hop from the start, and home is far away.
OPEN_FOREST = ("H", "|", *("o-o-o-o-o-o-o-o-o-o-o", "| " * 11) * 8, "o-o-o-o-o-S-o-o-o-o-o")


class Visitor:
    def __init__(self, build="rail", stumps=1):
        self.store = Store(":memory:", GAMES)
        self.store.enrol(STICKERS)
        self.rig = SteppedRig(demo_wiring(build, stumps), start=False)
        self.replies = []
        self.handled = 0  # how often the readers were laid on or cleared
        self.restart()

    def restart(self):
        self.rig.stop_app()
        self.tables = Tables(self.store, GAMES, self.now)
        self.tables.open("home")
        self.tables.watch("home", self.rig.show)
        self.rig.on_input = lambda message: self.tables.handle("home", message)
        self.rig.start()
        app = Flask("web")
        handle_errors(app)
        feature(VirtualTable(self.tables, "home", self, self), None).add_to(app)
        self.client = app.test_client()

    @property
    def view(self):
        return self.tables.view("home")

    @property
    def refusal(self):
        return self.view.cue.events[0].code

    @property
    def game(self):
        with self.tables.table("home") as table:
            return table.session.history

    def start_duel(self, opening="deal", **options):
        self._start(DuelOptions(**options))
        if opening:
            self.by_hand(opening)

    def start_crossing(self, **options):
        self._start(CrossingOptions(OPEN_FOREST, **options))

    def by_hand(self, move):
        with self.tables.table("home") as table:
            assert table.play(move, self.now()) == "ok"

    def press(self, button):
        self.rig.press(button)

    def look(self):
        return self._note(self.client.get("/table/scene"))

    def do(self, action, **body):
        return self._note(self.client.post(f"/table/{action}", json=body))

    def places(self, picture):
        trees = self.look()["pieces"]["trees"]
        return [t["place"] for t in trees if t["picture"] == picture and not t["held_by"]]

    def touch(self, place, stump="stump"):
        return self.do("touch", place=place, stump=stump)

    def draw_and_lay(self, *spaces):
        """Gives the kinds that were drawn."""
        kinds = []
        for space in spaces:
            kinds.append(self.do("draw")["pieces"]["hand"])
            assert self.do("lay", space=space)["objection"] is None
        return kinds

    def spaces(self, key):
        """The spaces, from 1, for which this is so."""
        return [n for n, space in enumerate(self.look()["pieces"]["spaces"], 1) if space[key]]

    def _start(self, options):
        with self.tables.table("home") as table:
            table.start(options, self.now())

    def _note(self, response):
        assert response.status_code == 200, response.text
        self.replies.append(response.text)
        return response.json

    # The tabletop's hands.

    def lay(self, reader, uids):
        self.handled += 1
        self.rig.lay(reader, *uids)

    def lying(self):
        return {name: [uid.hex() for uid in chip.uids] for name, chip in self.rig.chips.items()}

    # The tabletop's clock.

    def now(self):
        return self.rig.now()

    def sleep(self, seconds):
        self.rig.run(seconds)
        with self.tables.table("home") as table:
            table.tick(self.now())
