"""The routes that only `woodlight demo` serves."""

from collections.abc import Callable
from pathlib import Path

from companion.table.owner import Owner
from firmware.emulator.api import emulator_blueprint
from firmware.emulator.hands import Hands
from web.app import Extra


def demo_extras(runtime: Path) -> Callable[[Owner], list[Extra]]:
    def extras(owner: Owner) -> list[Extra]:
        hands = Hands(runtime)
        return [Extra(emulator_blueprint(hands))]

    return extras
