"""A game that is played by hand: the keys that a page offers, and what the table asks for."""

from msgspec import Struct

from companion.base.language import N_, _
from companion.games.crossing.forest import STEPS, parse_forest
from companion.model.view import View
from companion.rules.options import CrossingOptions
from companion.rules.pieces import CARD_COUNTS, TREE_COUNTS
from companion.rules.states import CrossingState, DuelState
from companion.words import names
from companion.words.names import Named

# These are answered with Choose and Go, or not at all.
_NO_KEYS = (
    "idle",
    "propose_duel",
    "propose_crossing",
    "who_turned",
    "insist",
    "which_space",
    "match_rail",
    "show_pieces",
    "paused",
    "well_played",
)
_LEFT_TO_RIGHT = ("west", "north", "stay", "south", "east")
_PROMPTS: dict[str, names.Sentence] = {
    "plant": Named("Plant the forest. {name} begins.", "Plant the forest. {name} begin."),
    "turn": Named("{name}, turn a tree and tap its picture."),
    "give": Named("{name}, give away a basket, then tap it here."),
    "plan": N_("Lay five cards face down. Turn up the first, and tap its picture."),
    "lay": Named("{name}, lay a card face down, and tap its picture in secret."),
    "blind": N_("Turn up the next card, and tap its picture."),
    "reveal": N_("Tap the next card."),
    "choose": N_("Which way, Pirouette? Tap an arrow."),
    "discard": N_("Put the top card of the pile in the box."),
}


class Key(Struct, frozen=True):
    """It plays a move, or else shows further keys. With neither, it leads back."""

    drawing: str  # or a side, for an arrow
    label: str
    move: str | None = None
    then: tuple["Key", ...] = ()


def prompt(view: View) -> names.Sentence | None:
    return _PROMPTS.get(_step(view) or "")


def keys(view: View) -> list[Key]:
    match _step(view), view.state, view.options:
        case "plant", _, _:
            move = "deal" if view.settings.marked_sets and not view.planted else "begin"
            return [Key("tree-back", _("The forest stands"), move)]
        case "turn", _, _:
            return [Key(kind, _(names.KINDS[kind]), f"turn {kind}") for kind in TREE_COUNTS]
        case "give", _, _:
            return [Key("basket", _("The basket is given"), "give basket")]
        case "plan" | "blind", _, _:
            return [Key(kind, _(names.KINDS[kind]), f"reveal {kind}") for kind in CARD_COUNTS]
        case "lay", CrossingState() as state, CrossingOptions() as options:
            return [_card_to_lay(kind, state, options) for kind in CARD_COUNTS]
        case "reveal", _, _:
            return [Key("card-back", _("Turn up the next card"), "reveal")]
        case "choose", CrossingState(choices=choices), _:
            return _ways("choose", choices, view)
        case "discard", CrossingState(pawn=pawn), CrossingOptions(forest=rows):
            forest = parse_forest(rows)
            steps = _ways("step", tuple(s for s in STEPS if forest.has_tree(pawn, s)), view)
            overrule = [Key("tree", _("But she can go there"), then=(_back(), *steps))]
            return [Key("box", _("It is in the box"), "discard"), *(overrule if steps else [])]
    return []


def _step(view: View) -> str | None:
    if not view.by_hand or view.state is None or view.prompt.kind in _NO_KEYS:
        return None
    match view.state:
        case DuelState(phase=phase):
            return phase
        case CrossingState(phase="plan", face_down=[_first, *_rest]):
            return "lay"
        case CrossingState(phase="reveal", face_down=[]):
            return "blind"
        case CrossingState(phase="discard") if view.prompt.kind == "choose":
            return None
    return view.state.phase


def _card_to_lay(kind: str, state: CrossingState, options: CrossingOptions) -> Key:
    free = (space for space in range(1, options.spaces + 1) if space not in state.face_down)
    spaces = (Key("card-back", str(space), f"place {kind} {space}") for space in free)
    return Key(kind, _(names.KINDS[kind]), then=(_back(), *spaces))


def _ways(verb: str, ways: tuple[str, ...], view: View) -> list[Key]:
    ordered = sorted(ways, key=_LEFT_TO_RIGHT.index)
    return [Key(way, names.way_name(way, view.options), f"{verb} {way}") for way in ordered]


def _back() -> Key:
    return Key("put-back", _("Back"))
