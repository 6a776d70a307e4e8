"""Tests the chain of LEDs, with the help of an eye."""

from companion.base.language import N_
from firmware.doctor.finding import FIVE_VOLTS, GROUND, Finding, header_pin
from firmware.doctor.steps import YES_OR_NO, Ask, Talk, TestStep, wait_for
from firmware.runtime.probe import Probe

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


def test(ask: Ask) -> Talk[Finding]:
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
