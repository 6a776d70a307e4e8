"""What the dashboard says of a table."""

from companion.base.language import N_, _
from companion.classroom.overview import Standing, Status
from companion.classroom.results import teaching_of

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
    state = standing.state
    return teaching_of(state.game).score(state, one_round, standing.finished) if state else ""
