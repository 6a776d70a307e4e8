"""Tables to back up and to restore on."""

from datetime import datetime

from companion.backup.staging import stage
from companion.backup.writing import make_backup
from companion.games.crossing.boards import built_in_board
from companion.games.crossing.boards.file import BoardFile
from companion.games.crossing.boards.library import Library
from companion.model.inputs import Connected, Pressed, Touched
from companion.model.settings import Player
from companion.rules.options import CrossingOptions, DuelOptions
from companion.setup import close_setup
from companion.store.store import Store
from companion.table.tables import Owner
from tests.clock import FakeClock
from web.demo.emulator import STICKERS


def new_table(path):
    owner = Owner(Store(path), FakeClock().now)
    owner.open("home")
    owner.handle("home", Connected(("stump",)))
    return owner


def play(owner, options, *moves):
    with owner.table("home") as table:
        table.start(options, owner.now())
        assert [table.play(move, owner.now()) for move in moves] == ["ok"] * len(moves)


def familys_table(path):
    """It has won a Crossing. In its Duel, one press of Go has just played two moves."""
    owner = new_table(path)
    with owner.table("home") as table, owner.store() as store:
        store.enrol(STICKERS)
        close_setup(store, "home")
        Library(store).save("attic", BoardFile.of(built_in_board(), "Dachboden"))
        table.configure(language="de", players=(Player("animal-owl", "Zoë"),))
    play(owner, CrossingOptions(("H-o-S",)), "reveal poppy-1", "reveal poppy-2")
    play(owner, DuelOptions(), "deal", "pass", "undo")
    owner.handle("home", Touched("stump", STICKERS["hunter-1"]))
    owner.handle("home", Pressed("choose"))
    owner.handle("home", Pressed("go"))
    return owner


def backup_of(owner):
    return make_backup(owner.store, datetime(2025, 1, 2, 3, 4, 5))


def restore(owner, data):
    with owner.store() as store:
        staged = stage(data, store.incoming, owner.table_ids)
        store.take_incoming()
        owner.reload()
    return staged
