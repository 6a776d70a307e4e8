"""A passive buzzer on gpiozero."""

from gpiozero import Factory, PWMOutputDevice

from companion.model.settings import LOUDEST

LOWEST, HIGHEST = 220.0, 3520.0  # hertz

# By volume. A note's strength goes with sin(pi * duty), so each step halves it.
# They are whole per cents, since gpiozero gives lgpio no finer ones.
DUTIES = (0.0, 0.02, 0.04, 0.08, 0.17, 0.5)


class Buzzer:
    """gpiozero's own `TonalBuzzer` starts each note at full volume."""

    def __init__(self, pin: int, pins: Factory) -> None:
        self._wave = PWMOutputDevice(pin, pin_factory=pins)
        self.sound(None)

    def sound(self, hertz: float | None, volume: int = LOUDEST) -> None:
        if hertz is None or not volume:
            self._wave.frequency = None
            self._wave.off()  # a wave that stops high would leave the coil powered
        else:
            self._wave.frequency = min(max(hertz, LOWEST), HIGHEST)
            self._wave.value = DUTIES[volume]

    def close(self) -> None:
        self._wave.close()
