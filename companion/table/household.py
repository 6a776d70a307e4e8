"""What a table remembers between games: its settings, the house rules and the forest on it."""

from msgspec.structs import replace

from companion.boards import first_crossing
from companion.rules.game import Game
from companion.rules.options import CrossingOptions, DuelOptions, Options
from companion.store.store import Store
from companion.table.settings import Settings


class Household:
    def __init__(self, table_id: str, store: Store) -> None:
        self._id = table_id
        self._store = store
        self.reload()

    def reload(self) -> None:
        self.settings = self._store.load(f"settings/{self._id}", Settings) or Settings()

    def put_back(self) -> None:
        self.configure()

    def configure(self, **changes: object) -> None:
        settings = replace(self.settings, **changes)
        self._store.save(f"settings/{self._id}", settings)
        self.settings = settings

    @property
    def knows_forest(self) -> bool:
        return self._last_crossing() is not None

    def usual_crossing(self) -> CrossingOptions:
        return self._last_crossing() or first_crossing()

    def _last_crossing(self) -> CrossingOptions | None:
        return self._store.load(f"crossing/{self._id}", CrossingOptions, check=Game.new)

    def usual(self, game: str) -> Options:
        if game == "crossing":
            return self.usual_crossing()
        return self._store.load(f"duel/{self._id}", DuelOptions) or DuelOptions()

    def remember(self, options: Options) -> None:
        self._store.save(f"{options.__struct_config__.tag!s}/{self._id}", options)

    def objection(self, game: str) -> str | None:
        """Why pieces and buttons may not start this game, as a refusal's code."""
        if game not in self.settings.boxes:
            return "not_a_piece"
        return "no_forest" if game == "crossing" and not self.knows_forest else None
