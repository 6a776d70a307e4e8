"""Whole games with 5% of answers dropped and 1% garbled. The players keep their own record.

WOODLIGHT_TRIALS=40 makes it 10,000 touches on the stump, and 2,000 lays and lifts on the Rail.
"""

import os
from random import Random

from companion.base.errors import Refused
from companion.games.crossing.rules import CARDS
from companion.games.duel.rules import TREES
from companion.model.history import History
from firmware.wiring import Wiring, demo_wiring
from firmware.wiring.parts import LightWiring
from tests.firmware.whole_table import WholeTable
from tests.table import LONG_FOREST

TRIALS = float(os.environ.get("WOODLIGHT_TRIALS", "1"))
TOUCHES, LAYS_AND_LIFTS = 250 * TRIALS, 50 * TRIALS


class Players:
    def __init__(self, build):
        self.random = Random(1)
        no_lights = LightWiring(enabled=False)  # frames would take most of the time
        self.table = WholeTable(Wiring(readers=demo_wiring(build).readers, lights=no_lights))
        for chip in self.table.chips.values():
            chip.drop_rate, chip.garble_rate = 0.05, 0.01
        self.game = None
        self.touches = 0

    def begin(self):
        self.game = History.new(self.table.table.session.history.position.options)

    def note(self, move):
        self.game = self.game.play(move)

    def go(self, move):
        self.table.press("go")
        self.note(move)

    def allowed(self, move):
        try:
            return self.game.play(move)
        except Refused:
            return None

    def touch(self, tree, again):
        random, table = self.random, self.table
        table.run(random.uniform(1.05, 1.3) if again else random.uniform(0, 0.12))
        table.hold(tree, random.uniform(0.12, 0.18))
        if random.random() < 0.05:  # a hand wobbles
            table.run(random.uniform(0.02, 0.5))
            table.hold(tree, random.uniform(0.12, 0.18))
        self.touches += 1

    def compare(self):
        self.table.run(1.1)
        assert self.table.moves == self.game.moves
        assert (self.table.refusals, self.table.view.faults) == ([], ())


def play_a_duel(players):
    players.table.start_duel(wolf="collected")  # there is always a basket to give
    players.begin()
    players.note("deal")
    last = None
    while not players.game.over and players.touches < TOUCHES:
        phase = players.game.position.phase
        if phase == "plant":
            players.go("begin")
            players.table.run(1)
            continue
        trees = players.random.sample(sorted(TREES), len(TREES))
        tree = next(tree for tree in trees if players.allowed(f"{phase} {tree}"))
        players.touch(tree, again=tree == last)
        players.note(f"{phase} {tree}")
        last = tree


def play_a_crossing(players):
    table, random = players.table, players.random
    table.start_crossing(LONG_FOREST)
    players.begin()
    pile = random.sample(sorted(CARDS), len(CARDS))
    while not players.game.over and players.touches < LAYS_AND_LIFTS:
        crossing = players.game.position
        if crossing.phase == "plan":
            for space in random.sample(range(1, 8), 5):
                table.place(card := pile.pop(), space)
                players.note(f"place {card} {space}")
            table.press("go")
            players.touches += 5
        elif crossing.phase == "reveal":
            table.lift(crossing.leftmost)
            players.note(f"reveal {crossing.face_down[crossing.leftmost]}")
            players.touches += 1
        else:
            players.go(f"choose {crossing.choices[0]}" if crossing.choices else "discard")


def test_no_move_on_the_stump_is_missed_doubled_or_invented():
    players = Players("stump")
    while players.touches < TOUCHES:
        play_a_duel(players)
        players.compare()


def test_no_move_on_the_rail_is_missed_doubled_or_invented():
    players = Players("rail")
    while players.touches < LAYS_AND_LIFTS:
        play_a_crossing(players)
        players.compare()
        for chip in players.table.chips.values():
            chip.lay([])
        players.table.run(1)
