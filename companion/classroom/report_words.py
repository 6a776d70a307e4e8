"""A report's sentences. They tell of a game, and never judge a child."""

from datetime import date

from companion.base.language import _, ngettext, spoken
from companion.classroom.classes import Pupil
from companion.classroom.messages import Result, Share
from companion.classroom.report import Part, Played, Side
from companion.rules.pieces import SEATS
from companion.rules.states import CrossingState, DuelState
from companion.words.names import RANKS, TEAM_JOINER


def day(when: date) -> str:
    from babel.dates import format_date  # large, and only the reports need it

    return format_date(when, "long", locale=spoken.get())


def names(side: Side) -> str:
    return TEAM_JOINER.join(pupil.name if pupil else _("(name erased)") for pupil in side)


def picture(game: Played | None) -> str:
    if game is None:
        return "animal-owl"
    match game.result:
        case Result(state=CrossingState(rank=rank)) if rank:
            return f"rank-{rank}"
        case Result(state=CrossingState(), finished=finished):
            return "asleep" if finished else "pirouette"
        case Result(finished=finished):
            return "grandma" if finished else "basket"
    return "tree"


def ending(game: Played | None) -> str:
    if game is None:
        return _("Watched this round.")
    match game.result:
        case Result(state=CrossingState(rank=rank, score=int(score))) if rank:
            return ngettext(
                "Home with {count} hazelnut: {rank}.", "Home with {count} hazelnuts: {rank}.", score
            ).format(count=score, rank=_(RANKS[rank]))
        case Result(state=CrossingState(), finished=True):
            return _("The sun set first, and Pirouette slept in the forest.")
        case Result(state=CrossingState(pile=pile)):
            return ngettext(
                "Still on the way, with {count} card left.",
                "Still on the way, with {count} cards left.",
                pile,
            ).format(count=pile)
        case Result(winner=winner) if winner:
            winners = names(game.sides[SEATS.index(winner)])
            return _("First at Grandma’s: {names}.").format(names=winners)
        case Result():
            return _("Still on the way to Grandma’s.")
    return _("No result from this table yet.")


def remarks(game: Played | None, side: int, pupil: Pupil | None = None) -> list[str]:
    """What one side did well, or one `pupil` of it."""
    if game is None or (result := game.result) is None:
        return []
    if pupil in game.late:
        return late_remarks(game.late[pupil])
    said = _of_a_share(result.share_of(side))
    if isinstance(result.state, DuelState) and not result.finished:
        baskets = result.state.baskets.get(SEATS[side], 0)
        text = ngettext("Collected {count} basket.", "Collected {count} baskets.", baskets)
        said += [text.format(count=baskets)] if baskets else []
    return said


def late_remarks(share: Share) -> list[str]:
    return [_("Joined during the game."), *_of_a_share(share)]


def company(part: Part) -> str:
    mates, others = names(part.mates), names(part.others)
    if mates and others:
        return _("Shared a side with {mates}, against {others}.").format(mates=mates, others=others)
    if others:
        return _("Played against {others}.").format(others=others)
    return _("Together with {mates}.").format(mates=mates) if mates else ""


def _of_a_share(share: Share) -> list[str]:
    said = []
    if share.rounds:
        text = ngettext("Won {count} round.", "Won {count} rounds.", share.rounds)
        said.append(text.format(count=share.rounds))
    if (memory := share.memory) and memory.turns > memory.repeats:
        text = ngettext(
            "Picked a tree worth a look in {good} of {count} try.",
            "Picked a tree worth a look in {good} of {count} tries.",
            memory.turns,
        )
        said.append(text.format(good=memory.turns - memory.repeats, count=memory.turns))
    if share.best_turns:
        text = ngettext(
            "Found the best order for their cards in {best} of {count} turn.",
            "Found the best order for their cards in {best} of {count} turns.",
            share.turns,
        )
        said.append(text.format(best=share.best_turns, count=share.turns))
    elif share.turns:
        text = ngettext(
            "Planned {count} turn together.", "Planned {count} turns together.", share.turns
        )
        said.append(text.format(count=share.turns))
    return said
