"""What the table waits for."""

from companion.base.language import N_, _, ngettext
from companion.model.view import PromptKind, View
from companion.rules.options import DuelOptions
from companion.rules.states import CrossingState, DuelState
from companion.words import by_hand, names
from companion.words.names import Named

_PROMPTS: dict[PromptKind, names.Sentence] = {
    "propose_duel": N_("A Duel! Choose who starts, then press Go."),
    "propose_crossing": N_("A Crossing! Choose how many play, then press Go."),
    "wake": N_("Your game is waiting. Press Go to carry on."),
    "next_round": Named(
        "Plant the forest, then press Go. {name} starts.",
        "Plant the forest, then press Go. {name} start.",
    ),
    "plant": Named(
        "Plant the forest, then press Go. {name} plants next.",
        "Plant the forest, then press Go. {name} plant next.",
    ),
    "turn": Named("{name}, turn a tree and touch it to the stump."),
    "who_turned": N_("Who turned that tree? Choose, then press Go. Or touch another tree."),
    "give": Named("{name}, give away one of the baskets that you can see in the forest."),
    "insist": Named("{name}, touch the basket to give. If that was it, press Go."),
    "lay_blind": N_(
        "Lay five cards face down, without telling. Then touch the first to the stump."
    ),
    "lay": Named("{name}, draw a card and lay it face down. No telling!"),
    "which_space": N_("Which space is that card for? Choose, then press Go."),
    "open": N_("Five cards are down. Press Go to turn them up."),
    "reveal": N_("Turn up the next card, and touch it to the stump."),
    "choose": N_("Which way, Pirouette? Choose, then press Go."),
    "discard": N_("Put the top card of the pile in the box, then press Go."),
    "match_rail": N_("Make the Movement board match its lights, or press Go to play on."),
    "show_pieces": N_("A grown-up is showing the pieces to the table."),
    "paused": N_("Hands in your lap, and eyes on your teacher."),
    "well_played": N_("Well played! Wait for your teacher."),
}
_IDLE = N_("Touch a tree to the stump for a Duel, or a card for a Crossing.")
_IDLE_WITH_ONE_BOX: dict[tuple[str, ...], str] = {
    ("duel",): N_("Touch a tree to the stump, and a Duel begins."),
    ("crossing",): N_("Touch a card to the stump, and a Crossing begins."),
}
_OPTIONS = {
    "unseen": N_("The forest stands"),
    "touch": N_("Touch each tree as it is planted"),
}


def prompt(view: View) -> str:
    kind, name = view.prompt.kind, mover(view)
    if sentence := by_hand.prompt(view):
        return names.tell(sentence, name)
    match kind, view.state, view.options:
        case "idle", _, _ if view.by_hand:
            return _("Pick a game, and we begin.")
        case "idle", _, _:
            return _(_IDLE_WITH_ONE_BOX.get(view.settings.boxes, _IDLE))
        case "give", _, DuelOptions(wolf="collected"):
            sentence = Named("{name}, give away one of the baskets that you have collected.")
            return names.tell(sentence, name)
        case "reveal", CrossingState(face_down=[space, *_rest]), _:
            return _("Lift the card on space {space}, or press Go.").format(space=space)
        case "choose", CrossingState(phase="discard"), _:
            return _("Can Pirouette go on after all? Choose her way, then press Go.")
        case "lay", _, _ if "dead" in view.rail and set(view.rail) != {"dead"}:
            unread = _("For a space that does not answer, touch its card to the stump last.")
            return f"{names.tell(_PROMPTS[kind], name)} {unread}"
    return names.tell(_PROMPTS[kind], name)


def mover(view: View) -> str:
    """The name of the player whose turn it is, if it is anybody's."""
    match view.state:
        case DuelState(to_move="a" | "b" as seat):
            return names.seat_name(view.settings.players, seat)
        case CrossingState(to_move=int(player)):
            return names.player_name(view.settings.players, player - 1)
    return ""


def option(view: View, option: str) -> str:
    match view.prompt.kind:
        case "propose_duel" | "who_turned":
            return names.seat_name(view.settings.players, "a" if option == "a" else "b")
        case "propose_crossing":
            return ngettext("{count} player", "{count} players", int(option)).format(count=option)
        case "which_space":
            return _("Space {space}").format(space=option)
    return _(_OPTIONS[option]) if option in _OPTIONS else names.way_name(option, view.options)
