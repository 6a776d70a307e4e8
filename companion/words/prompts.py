"""What the table waits for."""

from companion.rules.options import DuelOptions
from companion.rules.states import CrossingState, DuelState
from companion.table.view import PromptKind, View
from companion.words import names

_PROMPTS: dict[PromptKind, str] = {
    "idle": "Touch a tree to the stump for a Duel, or a card for a Crossing.",
    "propose_duel": "A Duel! Choose who starts, then press Go.",
    "propose_crossing": "A Crossing! Choose how many play, then press Go.",
    "wake": "Your game is waiting. Press Go to carry on.",
    "next_round": "Plant the forest, then press Go. {seat} starts.",
    "plant": "Plant the forest, then press Go. {seat} plants next.",
    "turn": "{seat}, turn a tree and touch it to the stump.",
    "who_turned": "Who turned that tree? Choose, then press Go. Or touch another tree.",
    "give": "{seat}, give away one of the baskets that you can see in the forest.",
    "insist": "{seat}, touch the basket to give. If that was it, press Go.",
    "lay_blind": "Lay five cards face down, without telling. Then touch the first to the stump.",
    "lay": "Player {player}, draw a card and lay it face down. No telling!",
    "which_space": "Which space is that card for? Choose, then press Go.",
    "open": "Five cards are down. Press Go to turn them up.",
    "reveal": "Turn up the next card, and touch it to the stump.",
    "choose": "Which way, Pirouette? Choose, then press Go.",
    "discard": "Put the top card of the pile in the box, then press Go.",
    "match_rail": "Make the Movement board match its lights, or press Go to play on.",
    "show_pieces": "A grown-up is showing the pieces to the table.",
}
_GIVE_COLLECTED = "{seat}, give away one of the baskets that you have collected."
_REVEAL_FROM_SPACE = "Lift the card on space {space}, or press Go."
_UNREAD_SPACES = " For a space that does not answer, touch its card to the stump last."
_NEXT_ROUND = {"unseen": "The forest stands", "touch": "Touch each tree as it is planted"}


def prompt(view: View) -> str:
    kind, state = view.prompt.kind, view.state
    sentence = _PROMPTS[kind]
    if isinstance(state, DuelState):
        if kind == "give" and isinstance(view.options, DuelOptions):
            sentence = _GIVE_COLLECTED if view.options.wolf == "collected" else sentence
        return sentence.format(seat=names.SEATS.get(state.to_move))
    if isinstance(state, CrossingState):
        if kind == "reveal" and state.face_down:
            return _REVEAL_FROM_SPACE.format(space=state.face_down[0])
        if kind == "lay" and "dead" in view.rail:
            sentence += _UNREAD_SPACES
        return sentence.format(player=state.to_move)
    return sentence


def option(view: View, option: str) -> str:
    match view.prompt.kind:
        case "propose_duel" | "who_turned":
            return names.SEATS["a" if option == "a" else "b"]
        case "propose_crossing":
            return "1 player" if option == "1" else f"{option} players"
        case "which_space":
            return f"Space {option}"
        case "next_round":
            return _NEXT_ROUND[option]
    return "Stay here" if option == "stay" else names.direction(option, view.options).capitalize()
