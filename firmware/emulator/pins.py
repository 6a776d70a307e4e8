"""gpiozero's mock pins, and the fingers that press the buttons on them."""

from collections import deque

from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion.base.clock import Clock
from companion.base.errors import BadInput
from companion.model.inputs import Button
from firmware.wiring.parts import ButtonWiring

BETWEEN_PRESSES = 0.04  # a finger lifts for longer than a contact bounces
MAX_WAITING = 100


class _ForgetfulPin(MockPWMPin):  # type: ignore[misc]
    """The stock pin keeps every change for ever, and a chip select changes all the time."""

    def clear_states(self) -> None:
        super().clear_states()
        self.states: deque[object] = deque(self.states, maxlen=16)


def mock_pins() -> MockFactory:
    return MockFactory(pin_class=_ForgetfulPin)


class ButtonPresser:
    """Presses one button after the other. Any thread may `press`, and one calls `step`."""

    def __init__(self, wiring: ButtonWiring, pins: MockFactory, clock: Clock) -> None:
        self._wiring = wiring
        self._pins = pins
        self._clock = clock
        self._waiting: deque[tuple[int, float]] = deque()
        self._down: int | None = None
        self._busy_until = 0.0

    def press(self, button: Button, seconds: float) -> None:
        if not self._wiring.enabled:
            raise BadInput("This table has no buttons.")
        if len(self._waiting) >= MAX_WAITING:
            raise BadInput(f"{MAX_WAITING} presses are waiting already.")
        self._waiting.append((getattr(self._wiring, button), seconds))

    def step(self) -> float | None:
        """Returns when to step again, or None when all presses are done."""
        if self._clock.now() < self._busy_until:
            return self._busy_until
        if self._down is not None:
            self._pins.pin(self._down).drive_high()
            self._down, seconds = None, BETWEEN_PRESSES
        elif self._waiting:
            self._down, seconds = self._waiting.popleft()
            self._pins.pin(self._down).drive_low()
        else:
            return None
        self._busy_until = self._clock.now() + seconds
        return self._busy_until
