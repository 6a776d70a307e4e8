"""Tests the buzzer, with the help of an ear."""

from companion.base.language import N_
from firmware.doctor.finding import GROUND, Finding, header_pin
from firmware.doctor.steps import YES_OR_NO, Ask, Talk, TestStep, wait_for
from firmware.runtime.probe import Probe


def test(ask: Ask) -> Talk[Finding]:
    pin = header_pin(ask(Probe("hold")).wiring.buzzer.pin)
    heard = yield from wait_for(TestStep(N_("Do you hear it beep?"), YES_OR_NO), ask, Probe("beep"))
    if heard == "yes":
        return Finding("ok", N_("You heard it."))
    fix = N_(
        "Its + leg goes to pin {pin}, and the other to ground, such as pin {ground}. It must be a "
        "passive buzzer."
    )
    return Finding("failed", N_("It is silent."), fix, {"pin": pin, "ground": GROUND})
