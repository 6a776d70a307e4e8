"""Answers the wizard truthfully. A wire lists where each LED really is: its zone and its place."""

from companion.show.wizard import WizardQuestion, step

SPARE = (None, None)


def part(zone, places):
    return [(zone, place) for place in places]


def wire_of(runs):
    return [
        SPARE if place is None else (run.zone, place)
        for run in runs
        for place in run.places or range(run.size)
    ]


def answer(question, lit, ring):
    """`lit` is where the light is, or None if there is none. `ring` is the ring's length."""
    zone, place = lit or (None, "enough")
    match question.kind:
        case "part":
            return zone or "skip"
        case "lake":
            return "here" if place == 0 else "next"
        case "way_round":
            return "meadow" if place < ring / 2 else "poppy"
        case "sunset" | "slots":
            return "start" if place == 0 else "end"
    tapped = "skip" if place is None else place
    return tapped if tapped in question.choices else "elsewhere"


def answer_all(built, wire):
    """The runs that the wizard ends with, and the answers that it took."""
    answers = []
    while isinstance(question := step(built, answers), WizardQuestion):
        assert len(answers) < 200, "the questions never end"
        lit = wire[question.led] if question.led < len(wire) else None
        answers.append(answer(question, lit, built.stump))
    return question, answers
