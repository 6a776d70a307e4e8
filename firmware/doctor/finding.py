"""What the doctor says of one thing. It is put into a language only when it is shown."""

from collections.abc import Mapping
from string import Formatter
from typing import Literal, NamedTuple

from companion.base.language import _
from firmware.wiring.pins import PHYSICAL

Verdict = Literal["ok", "untested", "warning", "failed"]


class HeaderPin(int):
    """A place on the 40-pin header."""


POWER, FIVE_VOLTS, GROUND = HeaderPin(17), HeaderPin(2), HeaderPin(20)


def header_pin(bcm: int) -> HeaderPin:
    return HeaderPin(PHYSICAL[bcm])


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    fix: str = ""
    values: Mapping[str, object] = {}  # for the placeholders of both

    def words(self) -> tuple[str, str]:
        return _(self.text).format_map(self.values), _(self.fix).format_map(self.values)

    @property
    def pins(self) -> list[int]:
        """Those that the fix names."""
        named = (self.values[name] for _text, name, *_rest in Formatter().parse(self.fix) if name)
        return [int(value) for value in named if isinstance(value, HeaderPin)]
