"""What the tests have in common: they talk to Device, and to the person at the table.

A test is a generator. It yields a `TestStep`, and is resumed with the person's answer, or with None
while there is none yet. So a terminal and a page can run the same one.
"""

from collections.abc import Callable, Generator, Mapping
from typing import NamedTuple, TypeVar

from companion.base.language import N_
from firmware.runtime.probe import DeviceReport, Probe

SKIP = "skip"
YES_OR_NO = {"yes": N_("Yes"), "no": N_("No")}

Ask = Callable[[Probe], DeviceReport]
Result = TypeVar("Result")


class TestStep(NamedTuple):
    text: str
    choices: Mapping[str, str] = {}  # answers and their labels; none while the doctor is busy


Talk = Generator[TestStep, str | None, Result]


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
