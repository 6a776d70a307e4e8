"""What happened, a sentence an event."""

from companion.base.language import N_, _, ngettext
from companion.model.events import Event
from companion.model.view import View
from companion.rules.pieces import other
from companion.rules.states import CrossingState, DuelState
from companion.words import names
from companion.words.names import Named
from companion.words.refusals import REFUSALS

_HAPPENED: dict[str, names.Sentence] = {
    "planted": Named("{name} planted a tree."),
    "begun": Named("The forest stands. {name} begins.", "The forest stands. {name} begin."),
    "turned basket": Named("{name} found a basket!"),
    "turned hunter": Named(
        "{name} met a hunter, and goes again.", "{name} met a hunter, and go again."
    ),
    "turned wolf": Named("{name} woke the wolf!"),
    "turned empty": Named("{name} found only leaves."),
    "turned signpost": Named("{name} found a signpost."),
    "gave": Named("{name} gave a basket to {other}."),
    "passed": Named("{name} passed the turn to {other}."),
    "round_won": Named(
        "{name} brought Grandma three baskets, and wins the round!",
        "{name} brought Grandma three baskets, and win the round!",
    ),
    "duel_won": Named("{name} wins the game!", "{name} win the game!"),
    "placed": Named("{name} laid a card on space {space}."),
    "revealed lake": N_("A lake card."),
    "revealed poppy": N_("A poppy card."),
    "revealed meadow": N_("A meadow card."),
    "revealed joker": N_("A joker!"),
    "revealed jump": N_("A jump!"),
    "stepped to lake": N_("Pirouette hopped towards the lake."),
    "stepped to poppy": N_("Pirouette hopped towards the poppies."),
    "stepped to meadow": N_("Pirouette hopped towards the meadow."),
    "stepped from lake": N_("Pirouette hopped away from the lake."),
    "stepped from poppy": N_("Pirouette hopped away from the poppies."),
    "stepped from meadow": N_("Pirouette hopped away from the meadow."),
    "stepped in a jump to lake": N_("Pirouette jumped towards the lake."),
    "stepped in a jump to poppy": N_("Pirouette jumped towards the poppies."),
    "stepped in a jump to meadow": N_("Pirouette jumped towards the meadow."),
    "stepped in a jump from lake": N_("Pirouette jumped away from the lake."),
    "stepped in a jump from poppy": N_("Pirouette jumped away from the poppies."),
    "stepped in a jump from meadow": N_("Pirouette jumped away from the meadow."),
    "stayed": N_("Pirouette stayed in her tree."),
    "blocked": N_("Bump! Pirouette cannot go on with that card."),
    "discarded": N_("A card from the pile went in the box."),
    "turn_ended": Named("A new turn. {name} goes first.", "A new turn. {name} go first."),
    "home": N_("Pirouette is home!"),
    "nightfall": N_("Night has fallen."),
    "started": N_("A new game begins."),
    "woke": N_("The table is awake."),
    "opened": N_("Now turn the cards up, from the left."),
    "matched": N_("The Movement board is ready. Play on."),
    "put_away": N_("The game is put away. Undo brings it back."),
    "brought_back": N_("The game is back."),
    "noted": N_("The table knows that one now."),
    "kind_done": N_("That was the last of its kind!"),
    "called": N_("Ding dong! You have called your teacher."),
}

# What the players' hands must do, so that the table matches the record again.
_TO_TAKE_BACK: dict[str, names.Sentence] = {
    "planted": Named(
        "{name} takes the last tree out of the forest again.",
        "{name} take the last tree out of the forest again.",
    ),
    "begun": N_("The forest is still being planted."),
    "turned basket": Named(
        "{name} puts that basket back in the forest, as it stood.",
        "{name} put that basket back in the forest, as it stood.",
    ),
    "turned hunter": Named("{name} turns the hunter back.", "{name} turn the hunter back."),
    "turned wolf": Named("{name} turns the wolf back.", "{name} turn the wolf back."),
    "turned empty": Named("{name} may pick another tree."),
    "turned signpost": Named("{name} turns the signpost back.", "{name} turn the signpost back."),
    "gave": Named(
        "{name} puts that basket back where it came from.",
        "{name} put that basket back where it came from.",
    ),
    "passed": Named("It is {name}’s turn again."),
    "round_won": Named(
        "{name} hands the Grandma token back.", "{name} hand the Grandma token back."
    ),
    "duel_won": Named(
        "{name} hands the Grandma token back.", "{name} hand the Grandma token back."
    ),
    "placed": Named(
        "{name} takes the card on space {space} back.",
        "{name} take the card on space {space} back.",
    ),
    "revealed": N_("Turn the last card face down again."),
    "revealed on space": N_("Lay the last card face down on space {space} again."),
    "stepped": N_("Move Pirouette back one tree."),
    "stayed": N_("Choose again."),
    "discarded": N_("Put the card from the box back on the pile."),
}


def happened(event: Event, view: View) -> list[str]:
    """None for an event that the prompt explains, and several for an undo."""
    if event.code:
        return [_(REFUSALS[event.code])]
    if event.kind == "undone":
        mends = (_sentence(_TO_TAKE_BACK, undone, view) for undone in event.of)
        return [_("Taken back."), *filter(None, mends)]
    return list(filter(None, [_sentence(_HAPPENED, event, view)]))


def _sentence(sentences: dict[str, names.Sentence], event: Event, view: View) -> str:
    way = event.side and names.way(event.side, view.options)
    details = (event.jumped and f"in a jump {way}", event.piece, way, event.space and "on space")
    keys = [*(f"{event.kind} {detail}" for detail in details if detail), event.kind]
    sentence = next((sentences[key] for key in keys if key in sentences), "")
    players = view.settings.players
    if event.seat:
        name, opposite = (names.seat_name(players, s) for s in (event.seat, other(event.seat)))
        is_the_receivers = event.kind == "gave" and sentences is _TO_TAKE_BACK
        return names.tell(sentence, opposite if is_the_receivers else name, other=opposite)
    player = names.player_name(players, event.player - 1) if event.player else ""
    return names.tell(sentence, player, space=event.space)


def outcome(view: View) -> str | None:
    match view.state:
        case DuelState(winner="a" | "b" as winner):
            name = names.seat_name(view.settings.players, winner)
            return names.tell(
                Named("{name} wins! Grandma is delighted.", "{name} win! Grandma is delighted."),
                name,
            )
        case CrossingState(result="won", score=int(score), rank=rank):
            return ngettext(
                "Home with {count} hazelnut! Your rank: {rank}.",
                "Home with {count} hazelnuts! Your rank: {rank}.",
                score,
            ).format(count=score, rank=_(names.RANKS[rank]))
        case CrossingState(result="lost"):
            return _("The sun has set. Pirouette curls up in a tree, and will try again tomorrow.")
    return None
