"""What a table remembers between games: its settings, the house rules and the forest on it."""

from msgspec import Struct
from msgspec.structs import replace

from companion.games.crossing.boards import first_crossing
from companion.model.settings import Settings
from companion.rules.options import CrossingOptions, DuelOptions, Edges, Options
from companion.store.games import check_options
from companion.store.store import Store


class _Guess(Struct):
    """While this is stored, the remembered Crossing holds house rules but no confirmed forest."""


class Preferences:
    def __init__(self, table_id: str, store: Store) -> None:
        self._id = table_id
        self._store = store
        self._guess = f"forest-unconfirmed/{table_id}"
        self.reload()

    def reload(self) -> None:
        self.settings = self._store.load(f"settings/{self._id}", Settings) or Settings()

    def configure(self, **changes: object) -> None:
        settings = replace(self.settings, **changes)
        self._store.save(f"settings/{self._id}", settings)
        self.settings = settings

    @property
    def knows_forest(self) -> bool:
        """Whether anybody has said which forest lies on the table."""
        return self._last_crossing() is not None and not self._store.load(self._guess, _Guess)

    def usual_duel(self) -> DuelOptions:
        return self._store.load(f"duel/{self._id}", DuelOptions) or DuelOptions()

    def usual_crossing(self) -> CrossingOptions:
        """The forest that lies on the table, with the house rules of the latest Crossing."""
        return self._last_crossing() or first_crossing()

    def confirm_forest(self, forest: tuple[str, ...], edges: Edges) -> None:
        """For the next Crossing. One that is running keeps its own."""
        self._keep(replace(self.usual_crossing(), forest=forest, edges=edges))
        self._store.forget(self._guess)

    def forget_forest(self) -> None:
        """The next Crossing asks for one, as on a new table. The house rules stay."""
        built_in = first_crossing()
        self._store.save(self._guess, _Guess())
        self._keep(replace(self.usual_crossing(), forest=built_in.forest, edges=built_in.edges))

    def remember(self, options: Options) -> None:
        """A Crossing gets the built-in forest by default, so only another one confirms itself."""
        if isinstance(options, CrossingOptions) and not self.knows_forest:
            if options.forest == first_crossing().forest:
                self._store.save(self._guess, _Guess())
            else:
                self.confirm_forest(options.forest, options.edges)
        self._keep(options)

    def objection(self, game: str) -> str | None:
        """Why pieces and buttons may not start this game, as a refusal's code."""
        if game not in self.settings.boxes:
            return "not_a_piece"
        return "no_forest" if game == "crossing" and not self.knows_forest else None

    def _last_crossing(self) -> CrossingOptions | None:
        return self._store.load(f"crossing/{self._id}", CrossingOptions, check=check_options)

    def _keep(self, options: Options) -> None:
        self._store.save(f"{options.__struct_config__.tag!s}/{self._id}", options)
