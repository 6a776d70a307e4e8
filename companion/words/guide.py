"""The guided game: a tip for each step, and for each thing that is new to the story."""

from collections.abc import Sequence

from msgspec import Struct

from companion.base.language import N_, _
from companion.games.crossing.rules import CARDS_A_TURN
from companion.model.events import Event
from companion.model.view import View
from companion.rules.pieces import CARDS
from companion.rules.states import CrossingState, DuelState


class Tip(Struct, frozen=True):
    drawing: str
    text: str


_TIPS = {
    # The Duel
    "plant": Tip(
        "tree-back",
        N_(
            "Each of you gets half of every kind of tree. "
            "Plant them all mixed up, with your own pictures facing you."
        ),
    ),
    "begun": Tip(
        "touch-again",
        N_(
            "Look for three baskets! Pick a tree whose picture you cannot see. "
            "Hold its foot to the stump, then put it back turned round."
        ),
    ),
    "basket": Tip("basket", N_("Take the basket out of the forest. Three baskets win the round.")),
    "hunter": Tip("hunter", N_("The hunter helps you. Whoever meets him turns one more tree.")),
    "wolf": Tip(
        "wolf",
        N_("The wolf costs you a basket. Hold it to the stump, then hand it to the other player."),
    ),
    "hungry wolf": Tip("wolf", N_("The wolf wants a basket, but you have none yet. Lucky you!")),
    "empty": Tip("leaves", N_("An empty tree has no picture at all. Remember where it stands!")),
    "signpost": Tip(
        "signpost", N_("A signpost does nothing. It only shows that you have been here.")
    ),
    "gave": Tip("basket", N_("A basket that you are given counts like one that you find.")),
    "round_won": Tip(
        "grandma",
        N_("The winner takes a Grandma token, and two win the game. Share out the trees again."),
    ),
    "who_turned": Tip(
        "other-player",
        N_("Perhaps a tree missed the stump earlier. No matter: just tell me who turned this one."),
    ),
    "undo": Tip("undo", N_("If you ever touch the wrong piece, press Undo to take it back.")),
    # The Crossing
    "lay_blind": Tip(
        "card-back",
        N_(
            "Together, bring Pirouette home before the cards run out. Take turns: peek at a card, "
            "and lay it on any free space. Later you turn them up from the left."
        ),
    ),
    "lay": Tip(
        "home",
        N_(
            "Together, bring Pirouette home before the cards run out. "
            "Each card is one hop. Only you may look at yours."
        ),
    ),
    "order": Tip(
        "card-back",
        N_(
            "The cards will be turned up from the left. "
            "If yours should come later, lay it further to the right."
        ),
    ),
    "open": Tip("hand", N_("Now you will see where your cards take Pirouette, one at a time.")),
    "lake": Tip(
        "lake", N_("A lake card is one hop towards the lake, along a branch. Move Pirouette too!")
    ),
    "poppy": Tip("poppy", N_("A poppy card is one hop towards the poppies, along a branch.")),
    "meadow": Tip("meadow", N_("A meadow card is one hop towards the meadow, along a branch.")),
    "joker": Tip(
        "joker", N_("A joker can be lake, poppy or meadow, wherever a branch leads that way.")
    ),
    "jump": Tip("jump", N_("With a jump, Pirouette leaps over a gap, where there is no branch.")),
    "blocked": Tip(
        "bump", N_("When a card leads nowhere, Pirouette waits, and you lose a card from the pile.")
    ),
    "turn_ended": Tip(
        "sun", N_("Put the five cards in the box. The smaller the pile, the lower the sun sinks.")
    ),
    "home": Tip("hazelnut", N_("Every card that is left in the pile is a hazelnut for you.")),
    "nightfall": Tip(
        "moon", N_("Too few cards were left. Next time, watch where the others lay theirs.")
    ),
}
_BY_HAND = {
    "begun": Tip(
        "tree-back",
        N_(
            "Look for three baskets! Pick a tree whose picture you cannot see, "
            "and put it back turned round."
        ),
    ),
    "wolf": Tip("wolf", N_("The wolf costs you a basket. Hand it to the other player.")),
    "undo": Tip("undo", N_("If you ever tap the wrong picture, Undo takes it back.")),
    "lay": _TIPS["lay_blind"],
}
_BETWEEN_MOVES = (
    "propose_duel",
    "propose_crossing",
    "wake",
    "match_rail",
    "show_pieces",
    "paused",
    "well_played",
)
# These come in one breath with the event before them, whose own tip must then wait.
_UPSTAGING = ("blocked", "turn_ended", "round_won", "nightfall", "home")


def tip(view: View) -> Tip | None:
    if not view.settings.guided or view.prompt.kind in _BETWEEN_MOVES:
        return None
    found = (_TIPS | _BY_HAND if view.by_hand else _TIPS).get(_topic(view) or "")
    return found and Tip(found.drawing, _(found.text))


def _topic(view: View) -> str | None:
    match view.state:
        case DuelState():
            return _in_duel(view, view.state)
        case CrossingState():
            return _in_crossing(view, view.state)
    return None


def _in_duel(view: View, state: DuelState) -> str | None:
    if view.prompt.kind == "who_turned":
        return "who_turned"
    if state.phase == "plant" and state.round == 1:
        return "plant"
    news = _news(view.log)
    if news == "wolf" and state.phase != "give":
        return "hungry wolf"
    if news == "begun" and state.round > 1:
        return None
    just_begun = state.round == 1 and view.log[0].kind == "begun"
    return news or ("undo" if just_begun and state.phase == "turn" else None)


def _in_crossing(view: View, state: CrossingState) -> str | None:
    drawn = len(CARDS) - state.pile
    if drawn == 0:
        return view.prompt.kind
    if view.prompt.kind == "lay" and drawn == 1:
        return "order"
    if view.prompt.kind == "open" and drawn == CARDS_A_TURN:
        return "open"
    return _news(view.log)


def _news(log: Sequence[Event]) -> str | None:
    """What the latest move brought, unless it has been explained since the log's first line."""
    topics: list[str] = []
    for event in log:
        if event.kind in _UPSTAGING:
            del topics[-1:]
        # A step belongs to the card before it, unless it overrules a block.
        if event.kind not in ("stepped", "stayed") or topics[-1:] == ["blocked"]:
            topics.append(event.piece or event.kind)
    return topics[-1] if topics.count(topics[-1]) == 1 else None
