"""What the dashboard says of a table."""

from companion.base.language import N_, _, ngettext
from companion.classroom.overview import Standing, Status
from companion.rules.states import CrossingState, DuelState

# A drawing and words for each, so that none shows by colour alone.
STATUSES: dict[Status, tuple[str, str]] = {
    "offline": ("cloud", N_("Offline")),
    "help": ("hand", N_("Asks for help")),
    "fault": ("warning", N_("Has a fault")),
    "free": ("stump", N_("Free")),
    "finished": ("star", N_("Has finished")),
    "elsewhere": ("shuffle", N_("Plays something else")),
    "stopped": ("moon", N_("Stopped")),
    "paused": ("animal-owl", N_("Waits for you")),
    "refused": ("bump", N_("Stuck: wrong moves")),
    "silent": ("asleep", N_("Stuck: no moves")),
    "starting": ("sun", N_("Is starting")),
    "playing": ("paw", N_("Is playing")),
}


def table_name(number: int) -> str:
    return _("Table {number}").format(number=number)


def score(standing: Standing, one_round: bool) -> str:
    match state := standing.state:
        case DuelState() if one_round and standing.finished:
            return _("Rounds {a}:{b}").format(**state.tokens)
        case DuelState():
            parts = [] if one_round else [_("Rounds {a}:{b}").format(**state.tokens)]
            return " · ".join([*parts, _("Baskets {a}:{b}").format(**state.baskets)])
        case CrossingState(result="won"):
            words = ngettext(
                "Home with {count} hazelnut", "Home with {count} hazelnuts", state.pile
            )
            return words.format(count=state.pile)
        case CrossingState(result="lost"):
            return _("The cards ran out")
        case CrossingState():
            words = ngettext("{count} card in the pile", "{count} cards in the pile", state.pile)
            return words.format(count=state.pile)
    return ""
