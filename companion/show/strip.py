"""The sunset strip: the sinking sun in a Crossing, baskets and tokens in a Duel.

A build with no strip shows both on the ring, so their small forms are here too.
"""

from collections.abc import Mapping
from functools import lru_cache

from companion.games.duel.rules import BASKETS_TO_WIN, TOKENS_TO_WIN
from companion.model.zones import Colour, Leds
from companion.rules.pieces import CARDS, SEATS, Seat
from companion.show import lid, ring
from companion.show.colours import DARK, GOLD, GRANDMA, NIGHT, PICTURES, STAR, along, dim, mix

# From an empty pile to a full one.
_SUN = ((200, 30, 20), (255, 110, 15), (255, 175, 30), (255, 225, 90), (255, 250, 190))
_HORIZON = ((70, 15, 70), (170, 45, 25), (185, 105, 15), (160, 140, 55), (95, 150, 150))
_HIGH_SKY = ((40, 15, 80), (105, 30, 85), (150, 75, 45), (90, 125, 125), (50, 125, 190))


def sky(count: int, pile: float) -> Leds:
    """The sun stands as high as the pile, with daylight below it and night above."""
    if not count:
        return []
    day = pile / len(CARDS)
    height = day * (count - 1)
    low, high, sun = along(_HORIZON, day), along(_HIGH_SKY, day), along(_SUN, day)
    below = int(height)
    leds = [mix(low, high, index / max(1.0, height)) for index in range(below + 1)]
    leds += [NIGHT] * (count - len(leds))
    if below + 1 < count:  # the sun lies across two LEDs, and moves a little with every card
        leds[below + 1] = mix(NIGHT, sun, height - below)
    leds[below] = mix(sun, leds[below], 0.6 * (height - below))
    return leds


def night(count: int) -> Leds:
    return [dim(STAR, 0.8) if index % 7 in (2, 6) else NIGHT for index in range(count)]


def score(count: int, baskets: Mapping[Seat, int], tokens: Mapping[Seat, int]) -> Leds:
    """Each seat from its own end: two places for tokens, then three for baskets."""
    a, b = (_half(count // 2, seat, baskets[seat], tokens[seat]) for seat in SEATS)
    return [*a, *[DARK] * (count % 2), *reversed(b)]


@lru_cache(maxsize=64)
def _half(count: int, seat: Seat, baskets: int, tokens: int) -> tuple[Colour, ...]:
    waiting = dim(PICTURES[seat], 0.33)
    if count < TOKENS_TO_WIN + BASKETS_TO_WIN:  # too short for places: a bar, pink with a token
        full = GRANDMA if tokens else GOLD
        empty = dim(GRANDMA, 0.45) if tokens else waiting
        level = baskets * count / BASKETS_TO_WIN
        return tuple(mix(empty, full, level - index) for index in range(count))
    pitch = (count - TOKENS_TO_WIN) // BASKETS_TO_WIN
    leds = [GRANDMA if place < tokens else DARK for place in range(TOKENS_TO_WIN)]
    leds += [DARK] * (count - TOKENS_TO_WIN - pitch * BASKETS_TO_WIN)
    for place in range(BASKETS_TO_WIN):
        leds += [GOLD if place < baskets else waiting] * max(1, pitch - 1) + [DARK] * (pitch > 1)
    return tuple(leds)


def pile_on_ring(leds: Leds, pile: int) -> None:
    """A dim arc that shrinks back to the top, like the hand of a kitchen timer."""
    day = pile / len(CARDS)
    colour = dim(along(_SUN, day), 0.33)
    for index in range(len(leds)):
        leds[index] = mix(DARK, colour, day * len(leds) - index)


def score_on_ring(leds: Leds, baskets: Mapping[Seat, int], tokens: Mapping[Seat, int]) -> None:
    """Each seat's baskets follow its picture clockwise, and its token stands before it."""
    for seat in SEATS:
        place = lid.PLACES[seat]
        held = [place + (1.5 + basket) / 12 for basket in range(baskets[seat])]
        ring.pips(leds, held, dim(GOLD, 0.55))
        ring.pips(leds, [place - 1.5 / 12] * tokens[seat], dim(GRANDMA, 0.55))
