"""Tests a button, with the help of a finger."""

from companion.base.language import N_
from companion.model.inputs import Button
from firmware.doctor.finding import GROUND, Finding, header_pin
from firmware.doctor.steps import Ask, Talk, TestStep, wait_for
from firmware.runtime.probe import DeviceReport, Probe

_PRESS = TestStep(
    N_("Press this button on the table, and let go."), {"nothing": N_("Nothing happens")}
)
_HOLD = Probe("hold")


def test(button: Button, ask: Ask) -> Talk[Finding]:
    ask(_HOLD)  # forgets earlier presses
    pressed = yield from wait_for(_PRESS, ask, _HOLD, _first_press)
    report = ask(_HOLD)
    pins = report.wiring.buttons
    values = {"pin": header_pin(getattr(pins, button)), "ground": GROUND}
    if pressed == button:
        return Finding("ok", N_("The press arrived."))
    if pressed != "nothing":
        return Finding(
            "failed",
            N_("The press arrived as another button’s."),
            N_("Move this button’s wire from pin {other} to pin {pin}."),
            values | {"other": header_pin(getattr(pins, pressed))},
        )
    if button in report.down:
        fix = N_(
            "Pin {pin} is joined to ground all the time. On a button with four legs, use two that "
            "are diagonally opposite."
        )
        return Finding("failed", N_("It is always down."), fix, values)
    fix = N_("One leg goes to pin {pin}, and the other to ground, such as pin {ground}.")
    return Finding("failed", N_("No press arrived."), fix, values)


def _first_press(report: DeviceReport) -> str | None:
    return report.pressed[0] if report.pressed else None
