"""What is wrong with the Rail's cards or with the hardware."""

from companion.table.inputs import Fault, space_of
from companion.table.view import Mark

_MARKS: dict[Mark, str] = {
    "clear": "Space {space}: put this used card in the box.",
    "missing": "Space {space}: put its card back.",
    "stray": "Space {space}: take this away.",
    "crowded": "Space {space}: one card to a space.",
}
_PARTS = {
    "stump": "The stump’s reader",
    "stump-b": "The second stump’s reader",
    "lights": "The light chain",
    "buttons": "The row of buttons",
    "buzzer": "The buzzer",
    "device": "The program that runs the readers and lights",
}
_PROBLEMS = {
    "unplugged": "{part} does not answer. Check its wires; it comes back by itself.",
    "reset": "{part} lost its set-up, and has been set up again. Check its power wire.",
    "noisy": "{part} answers unclearly. Check its wires, and move metal away from it.",
    "failed": "{part} is not working. The game goes on without it.",
    "offline": "{part} is not running. Moves can be entered on this page meanwhile.",
}


def rail(marks: tuple[Mark, ...]) -> list[str]:
    spaces = enumerate(marks, start=1)
    return [_MARKS[mark].format(space=space) for space, mark in spaces if mark in _MARKS]


def fault(fault: Fault) -> str:
    space = space_of(fault.part)
    part = f"The reader under space {space}" if space else _PARTS.get(fault.part, fault.part)
    sentence = _PROBLEMS[fault.problem].format(part=part)
    return f"{sentence} ({fault.detail})" if fault.detail else sentence
