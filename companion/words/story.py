"""What happened, a sentence an event."""

from companion.rules.events import Event
from companion.rules.options import Options
from companion.rules.pieces import other
from companion.words import names
from companion.words.refusals import REFUSALS

_HAPPENED = {
    "planted": "{seat} planted a tree.",
    "begun": "The forest stands. {seat} begins.",
    "turned basket": "{seat} found a basket!",
    "turned hunter": "{seat} met a hunter, and goes again.",
    "turned wolf": "{seat} woke the wolf!",
    "turned empty": "{seat} found only leaves.",
    "turned signpost": "{seat} found a signpost.",
    "gave": "{seat} gave a basket to {other}.",
    "passed": "{seat} passed the turn to {other}.",
    "round_won": "{seat} brought Grandma three baskets, and wins the round!",
    "duel_won": "{seat} wins the game!",
    "placed": "Player {player} laid a card on space {space}.",
    "revealed lake": "A lake card.",
    "revealed poppy": "A poppy card.",
    "revealed meadow": "A meadow card.",
    "revealed joker": "A joker!",
    "revealed jump": "A jump!",
    "stepped": "Pirouette hopped {direction}.",
    "stayed": "Pirouette stayed in her tree.",
    "blocked": "Bump! Pirouette cannot go on with that card.",
    "discarded": "A card from the pile went in the box.",
    "turn_ended": "A new turn. Player {player} goes first.",
    "home": "Pirouette is home!",
    "nightfall": "Night has fallen.",
    "started": "A new game begins.",
    "woke": "The table is awake.",
    "opened": "Now turn the cards up, from the left.",
    "matched": "The Movement board is ready. Play on.",
    "put_away": "The game is put away. Undo brings it back.",
    "brought_back": "The game is back.",
}

# What the players' hands must do, so that the table matches the record again.
_TO_TAKE_BACK = {
    "planted": "{seat} takes the last tree out of the forest again.",
    "begun": "The forest is still being planted.",
    "turned basket": "{seat} puts that basket back in the forest, as it stood.",
    "turned hunter": "{seat} turns the hunter back.",
    "turned wolf": "{seat} turns the wolf back.",
    "turned empty": "{seat} may pick another tree.",
    "turned signpost": "{seat} turns the signpost back.",
    "gave": "{other} puts that basket back where it came from.",
    "passed": "It is {seat}’s turn again.",
    "round_won": "{seat} hands the Grandma token back.",
    "duel_won": "{seat} hands the Grandma token back.",
    "placed": "Player {player} takes the card on space {space} back.",
    "revealed": "Turn the last card face down again.",
    "revealed on space": "Lay the last card face down on space {space} again.",
    "stepped": "Move Pirouette back one tree.",
    "stayed": "Choose again.",
    "discarded": "Put the card from the box back on the pile.",
}


def happened(event: Event, options: Options | None) -> list[str]:
    """None for an event that the prompt explains, and several for an undo."""
    if event.code:
        return [REFUSALS[event.code]]
    if event.kind == "undone":
        mends = (_sentence(_TO_TAKE_BACK, undone, options) for undone in event.of)
        return ["Taken back.", *filter(None, mends)]
    return list(filter(None, [_sentence(_HAPPENED, event, options)]))


def _sentence(sentences: dict[str, str], event: Event, options: Options | None) -> str:
    keys = [f"{event.kind} {event.piece}", event.space and f"{event.kind} on space", event.kind]
    return next((sentences[key] for key in keys if key in sentences), "").format(
        seat=names.SEATS.get(event.seat),
        other=event.seat and names.SEATS[other(event.seat)],
        player=event.player,
        space=event.space,
        direction=names.direction(event.side, options),
    )
