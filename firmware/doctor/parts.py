"""Tests the buttons, the buzzer and the lights, with the help of a finger, an ear and an eye."""

from companion.base.language import N_
from companion.model.inputs import Button
from firmware.doctor.steps import (
    FIVE_VOLTS,
    GROUND,
    YES_OR_NO,
    Ask,
    Finding,
    Talk,
    TestStep,
    header_pin,
    wait_for,
)
from firmware.runtime.probe import DeviceReport, Probe

_PRESS = TestStep(
    N_("Press this button on the table, and let go."), {"nothing": N_("Nothing happens")}
)
_HOLD = Probe("hold")


def try_button(button: Button, ask: Ask) -> Talk[Finding]:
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


def try_buzzer(ask: Ask) -> Talk[Finding]:
    pin = header_pin(ask(Probe("hold")).wiring.buzzer.pin)
    heard = yield from wait_for(TestStep(N_("Do you hear it beep?"), YES_OR_NO), ask, Probe("beep"))
    if heard == "yes":
        return Finding("ok", N_("You heard it."))
    fix = N_(
        "Its + leg goes to pin {pin}, and the other to ground, such as pin {ground}. It must be a "
        "passive buzzer."
    )
    return Finding("failed", N_("It is silent."), fix, {"pin": pin, "ground": GROUND})


_SEEN = {
    "R": N_("Red"),
    "G": N_("Green"),
    "B": N_("Blue"),
    "mixed": N_("Several, or flickering"),
    "dark": N_("All dark"),
}
_FIRST = TestStep(N_("Which colour do you see?"), _SEEN)
_SECOND = TestStep(N_("And which colour now?"), _SEEN)
_ALL = TestStep(N_("Does every LED shine, up to the last one?"), YES_OR_NO)


def try_lights(ask: Ask) -> Talk[Finding]:
    report = ask(Probe("hold"))
    wiring = report.wiring
    order = wiring.lights.colour_order
    values = {
        "pin": header_pin(wiring.lights.pin),
        "five": FIVE_VOLTS,
        "ground": GROUND,
        "leds": report.leds,
    }
    red = yield from wait_for(_FIRST, ask, Probe("red"))
    if red == "dark":
        fix = N_(
            "Check that pin {pin} leads through the level shifter to the chain’s DIN end, not "
            "DOUT. Then check 5 V (pin {five}, or its own supply) and GND (pin {ground})."
        )
        return Finding("failed", N_("The LEDs stay dark."), fix, values)
    green = red if red == "mixed" else (yield from wait_for(_SECOND, ask, Probe("green")))
    others = set("RGB") - {red, green}
    if len(others) != 1:
        fix = N_(
            "Join the chain’s GND to pin {ground}, and keep the wire from pin {pin} short. In the "
            "wiring file, colour_order must end in W for an RGBW strip, and only then."
        )
        return Finding("failed", N_("The LEDs get garbled data."), fix, values)
    # Each byte on the wire was meant for one colour, and lit the one that was seen instead.
    true_order = order.translate(str.maketrans("RGB", red + green + others.pop()))
    if true_order != order:
        fix = N_("Set {line} under [lights] in the wiring file, and restart the Pi.")
        line = f'colour_order = "{true_order}"'
        return Finding("failed", N_("The colours are swapped."), fix, {"line": line})
    if (yield from wait_for(_ALL, ask, Probe("blue"))) == "no":
        fix = N_(
            "Check data, 5 V and GND just before the first dark LED. Woodlight knows of {leds} "
            "LEDs on pin {pin}: if there are more, correct the wiring file."
        )
        return Finding("failed", N_("The light stops before the chain ends."), fix, values)
    return Finding("ok", N_("Every LED shines, in the right colours."))
