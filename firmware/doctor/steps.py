"""What the doctor's tests have in common, and what they find.

A test is a generator. It yields a `TestStep`, and is resumed with the person's answer, or with None
while there is none yet. So a terminal and a page can run the same one.
"""

from collections.abc import Callable, Generator, Mapping
from string import Formatter
from typing import Literal, NamedTuple, TypeVar

from companion.base.language import N_, _
from firmware.runtime.probe import DeviceReport, Probe
from firmware.wiring.pins import PHYSICAL

Verdict = Literal["ok", "untested", "warning", "failed"]


class HeaderPin(int):
    """A place on the 40-pin header."""


POWER, FIVE_VOLTS, GROUND = HeaderPin(17), HeaderPin(2), HeaderPin(20)


def header_pin(bcm: int) -> HeaderPin:
    return HeaderPin(PHYSICAL[bcm])


class Finding(NamedTuple):
    """What the doctor says of one thing. It is put into a language only when it is shown."""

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


SKIP = "skip"
YES_OR_NO = {"yes": N_("Yes"), "no": N_("No")}

Ask = Callable[[Probe], DeviceReport]
Value = TypeVar("Value")


class TestStep(NamedTuple):
    text: str
    choices: Mapping[str, str] = {}  # answers and their labels; none while the doctor is busy


Talk = Generator[TestStep, str | None, Value]


class Skipped(Exception):
    pass


def wait_for(
    step: TestStep,
    ask: Ask,
    probe: Probe,
    noticed: Callable[[DeviceReport], str | None] = lambda _: None,
) -> Talk[str]:
    """Repeats the probe until the person answers, or until something is `noticed`."""
    step = step._replace(choices={**step.choices, SKIP: N_("Skip")})
    while not (answer := noticed(ask(probe))):
        answer = yield step
        if answer == SKIP:
            raise Skipped
        if answer and answer in step.choices:
            break
    return answer
