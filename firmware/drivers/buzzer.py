"""A passive buzzer on gpiozero."""

from gpiozero import Factory, TonalBuzzer

LOWEST, MIDDLE, HIGHEST = 220.0, 880.0, 3520.0  # hertz: two octaves each way


class Buzzer:
    def __init__(self, pin: int, pins: Factory) -> None:
        self._buzzer = TonalBuzzer(pin, mid_tone=MIDDLE, octaves=2, pin_factory=pins)

    def sound(self, hertz: float | None) -> None:
        if hertz is None:
            self._buzzer.stop()
            self._buzzer.pwm_device.off()  # a wave that stops high would leave the coil powered
        else:
            self._buzzer.play(min(max(hertz, LOWEST), HIGHEST))

    def close(self) -> None:
        self._buzzer.close()
