"""What a table remembers between games. It travels in the public view, so it holds no secret."""

from msgspec import Struct

from companion.model.light_settings import LightSettings


class Player(Struct, frozen=True):
    animal: str  # the name of a drawing
    name: str = ""  # the animal's, if empty


class Settings(Struct, frozen=True):
    marked_sets: bool = False
    boxes: tuple[str, ...] = ("duel", "crossing")  # the games that the family owns
    language: str = "en"  # of the table's own voice; each browser has its own
    speaker: bool = True  # narrate on the Pi's speaker, where there is one
    guided: bool = False  # explain each step, for a first game
    players: tuple[Player, ...] = ()  # seat a is the first, and seat b the second
    lights: LightSettings = LightSettings()
