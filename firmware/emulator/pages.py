"""The routes that only `woodlight demo` serves."""

from collections.abc import Callable
from pathlib import Path

from companion.table.owner import Owner
from companion.words.language import N_
from firmware.app.process import TABLE_ID
from firmware.clock import SystemClock
from firmware.emulator.api import emulator_blueprint
from firmware.emulator.hands import Hands
from firmware.emulator.tabletop.routes import tabletop_blueprint
from firmware.emulator.tabletop.tabletop import Tabletop
from web.app import Extra


def demo_extras(runtime: Path) -> Callable[[Owner], list[Extra]]:
    def extras(owner: Owner) -> list[Extra]:
        hands = Hands(runtime)
        tabletop = Tabletop(owner, TABLE_ID, hands, SystemClock())
        return [
            Extra(emulator_blueprint(hands)),
            Extra(tabletop_blueprint(tabletop), link=(N_("Virtual table"), "table")),
        ]

    return extras
