"""Emulated chips, the real drivers, Device and a `Table`, in one thread and on a fake clock."""

from companion.games import GAMES
from companion.games.crossing.rules import CrossingOptions
from companion.games.duel.rules import DuelOptions
from companion.model.inputs import slot_name
from companion.store.store import Store
from companion.table.table import Table
from companion.words.captions import captions
from firmware.runtime.probe import DeviceReport, NoReport
from firmware.wiring import demo_wiring
from tests.firmware.rig import SteppedRig
from tests.table import SMALL_FOREST
from web.demo.emulator import STICKERS

RESTS = 0.65  # long enough for a card to count as laid, or as lifted


class WholeTable(SteppedRig):
    """`cues` keeps the events of every answer that the table gave."""

    def __init__(self, wiring=None, start=True):
        self.table = None
        super().__init__(wiring, on_input=self._handle, start=False)
        self.store = Store(":memory:", GAMES)
        self.store.enrol(STICKERS)
        self.table = Table("home", self.store, GAMES, self.now())
        self.cues, self.reports = [], []
        self._shown = self.view
        if start:
            self.start()

    @classmethod
    def rail(cls):
        return cls(demo_wiring("rail"))

    @property
    def view(self):
        return self.table.view

    @property
    def moves(self):
        return self.table.session.history.moves

    @property
    def words(self):
        return captions(self.view, GAMES)

    @property
    def refusals(self):
        return [event.code for cue in self.cues for event in cue if event.kind == "refused"]

    @property
    def lit(self):
        return any(any(colour) for zone in self.leds().values() for colour in zone)

    def red(self, zone):
        """The LEDs of that zone that shine red."""
        leds = enumerate(self.leds()[zone])
        return [led for led, (red, green, blue) in leds if red > 8 * (green + blue)]

    def start_duel(self, **options):
        self.table.start(DuelOptions(**options), self.now())
        assert self.table.play("deal", self.now()) == "ok"
        self._publish()

    def start_crossing(self, forest=SMALL_FOREST):
        self.table.start(CrossingOptions(tuple(forest)), self.now())
        self._publish()

    def hold(self, tag, seconds, reader="stump"):
        self.lay(reader, tag)
        self.run(seconds)
        self.lay(reader)

    def place(self, card, space):
        self.lay(slot_name(space), card)
        self.run(RESTS)

    def place_five(self, *cards):
        for space, card in enumerate(cards, start=1):
            self.place(card, space)

    def lift(self, space):
        self.lay(slot_name(space))
        self.run(RESTS)

    def ask(self, probe):
        """As App does for the doctor."""
        if not self.connected:
            raise NoReport
        self.device.examine(probe)
        self.device.scan()
        return self.reports[-1]

    def sleep(self, seconds):
        super().sleep(seconds)
        if self.table and (due := self.table.due) is not None and due <= self.now():
            self.table.tick(self.now())
            self._publish()

    def _handle(self, message):
        if isinstance(message, DeviceReport):
            self.reports.append(message)
        else:
            self.table.handle(message, self.now())
            self._publish()

    def _publish(self):
        before, self._shown = self._shown, self.view
        if self.view.cue != before.cue:
            self.cues.append(self.view.cue.events)
        if self.view is not before:
            self.show(self.view)
