"""What things and players are called."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.base.language import N_, _, ngettext
from companion.model.events import Rank
from companion.model.settings import Player
from companion.rules.options import CrossingOptions, Options
from companion.rules.pieces import SEATS, Seat

# By drawing, in the order in which players get them. The first two are on the stump's lid.
ANIMALS = {
    "seat-a": N_("Fox"),
    "seat-b": N_("Hedgehog"),
    "animal-rabbit": N_("Rabbit"),
    "animal-owl": N_("Owl"),
    "animal-bear": N_("Bear"),
    "animal-frog": N_("Frog"),
}

GAMES = {"duel": N_("The Duel"), "crossing": N_("The Crossing")}

KINDS = {
    "basket": N_("Basket"),
    "hunter": N_("Hunter"),
    "wolf": N_("Wolf"),
    "empty": N_("Empty tree"),
    "signpost": N_("Signpost"),
    "lake": N_("Lake"),
    "poppy": N_("Poppy"),
    "meadow": N_("Meadow"),
    "joker": N_("Joker"),
    "jump": N_("Jump"),
}

RANKS: dict[Rank | None, str] = {
    "calm": N_("Calm Squirrel"),
    "prudent": N_("Prudent Squirrel"),
    "agile": N_("Agile Squirrel"),
    "expert": N_("Hazelnut Expert"),
}

TEAM_JOINER = " & "

_WAYS = {
    "stay": N_("Stay here"),
    "to lake": N_("Towards the lake"),
    "to poppy": N_("Towards the poppies"),
    "to meadow": N_("Towards the meadow"),
    "from lake": N_("Away from the lake"),
    "from poppy": N_("Away from the poppies"),
    "from meadow": N_("Away from the meadow"),
}
_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


class Named(NamedTuple):
    """A sentence whose subject, `{name}`, may be a team. Other languages need both forms."""

    singular: str
    plural: str = ""  # where English differs


Sentence = str | Named


def tell(sentence: Sentence, name: str, **values: object) -> str:
    """Translates it, and fills it in."""
    if isinstance(sentence, Named):
        singular, plural = sentence
        text = ngettext(singular, plural or singular, len(name.split(TEAM_JOINER)))
    else:
        text = _(sentence)
    return text.format(name=name, **values)


def player_drawing(players: Sequence[Player], index: int) -> str:
    """The animal that a player picked, else one that nobody did. `index` counts from 0."""
    picked = {n: player.animal for n, player in enumerate(players) if player.animal in ANIMALS}
    usual = dict(enumerate(ANIMALS))
    free = [animal for animal in ANIMALS if animal not in picked.values()]
    kept = {n: animal for n, animal in usual.items() if n not in picked and animal in free}
    # The lid's animals are given away last, so that neither turns up on the other's side.
    spare = (animal for animal in reversed(free) if animal not in kept.values())
    return [picked.get(n) or kept.get(n) or next(spare) for n in usual][index]


def player_name(players: Sequence[Player], index: int) -> str:
    """The name that a player typed, else the animal's, in the language being spoken."""
    typed = players[index].name if index < len(players) else ""
    return typed or _(ANIMALS[player_drawing(players, index)])


def seat_name(players: Sequence[Player], seat: Seat) -> str:
    return player_name(players, SEATS.index(seat))


def way(side: str, options: Options | None) -> str:
    """Such as "to lake" or "from lake": children steer by the forest's edges, not by a compass."""
    assert isinstance(options, CrossingOptions)
    edge_at: dict[str, str] = {side: kind for kind, side in options.edges.by_kind().items()}
    return f"to {edge_at[side]}" if side in edge_at else f"from {edge_at[_OPPOSITE[side]]}"


def way_name(choice: str, options: Options | None) -> str:
    """Of a side, or of "stay"."""
    return _(_WAYS.get(choice) or _WAYS[way(choice, options)])
