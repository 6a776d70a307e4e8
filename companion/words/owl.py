"""The owl's one sentence."""

from companion.base.language import N_, _, ngettext
from companion.games.crossing.forest import STEPS
from companion.games.crossing.hints import Advice
from companion.games.crossing.review import in_vain
from companion.model.view import View
from companion.words import names

_CHOICES = {
    "stay": N_("I would stay in this tree."),
    "to lake": N_("I would hop towards the lake."),
    "to poppy": N_("I would hop towards the poppies."),
    "to meadow": N_("I would hop towards the meadow."),
    "from lake": N_("I would hop away from the lake."),
    "from poppy": N_("I would hop away from the poppies."),
    "from meadow": N_("I would hop away from the meadow."),
}
_JUMPS = {
    "to lake": N_("I would jump towards the lake."),
    "to poppy": N_("I would jump towards the poppies."),
    "to meadow": N_("I would jump towards the meadow."),
    "from lake": N_("I would jump away from the lake."),
    "from poppy": N_("I would jump away from the poppies."),
    "from meadow": N_("I would jump away from the meadow."),
}


def sentence(view: View) -> str | None:
    """None while the owl has nothing to say."""
    if view.owl.advice:
        return _advice(view.owl.advice, view)
    events = view.cue.events if view.cue and view.owl.watching else ()
    if any(in_vain(event) for event in events):
        return _("Hoo! We have seen that tree before.")
    if any(event.kind == "hinted" for event in events):
        return _("I will hoot when a tree was already tried.")
    return None


def chance(suns: int) -> str:
    """What the row of suns shows."""
    return ngettext(
        "Home before sunset: {suns} time out of 10.",
        "Home before sunset: {suns} times out of 10.",
        suns,
    ).format(suns=suns)


def _advice(advice: Advice, view: View) -> str:
    if advice.way and advice.choice:
        way = names.way(advice.choice, view.options) if advice.choice in STEPS else "stay"
        is_a_jump = [card.piece for card in view.face_up[-1:]] == ["jump"]
        return _((_JUMPS if is_a_jump else _CHOICES)[way])
    return way_home(len(advice.way))


def way_home(hops: int) -> str:
    if not hops:
        return _("I cannot see a way home from here.")
    return ngettext(
        "My way home is {hops} hop long.", "My way home is {hops} hops long.", hops
    ).format(hops=hops)
