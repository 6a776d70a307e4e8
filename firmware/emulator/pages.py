"""What App has under `woodlight demo` alone: the emulator's routes, and a box of stickers."""

from dataclasses import replace

from companion.boards import first_crossing
from companion.table.owner import Owner
from companion.words.language import N_
from firmware.app.process import TABLE_ID, AppSetup
from firmware.clock import SystemClock
from firmware.emulator.api import emulator_blueprint
from firmware.emulator.hands import Hands
from firmware.emulator.stickers import STICKERS
from firmware.emulator.tabletop.routes import tabletop_blueprint
from firmware.emulator.tabletop.tabletop import Tabletop
from web.app import Extra


def on_emulated_hardware(setup: AppSetup, blank: bool = False) -> AppSetup:
    """Unless it is `blank`, the table is set up already."""

    def extras(owner: Owner) -> list[Extra]:
        with owner.table(TABLE_ID) as table:
            if not (blank or table.knows_forest):
                table.confirm_forest(first_crossing().forest, first_crossing().edges)
        hands = Hands(setup.runtime)
        tabletop = Tabletop(owner, TABLE_ID, hands, SystemClock())
        return [
            Extra(emulator_blueprint(hands)),
            Extra(tabletop_blueprint(tabletop), link=(N_("Virtual table"), "table")),
        ]

    return replace(setup, stickers={} if blank else STICKERS, extras=extras, emulated=True)
