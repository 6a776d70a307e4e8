"""Looks after the game on a table: starts it, plays on it, puts it away and brings it back."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.base.errors import Refused
from companion.games.crossing.rules import Crossing
from companion.model.answers import Answer, play, refuse, tell
from companion.model.events import Event
from companion.model.history import History
from companion.model.inputs import Pressed
from companion.rail import Rail
from companion.rules.options import CrossingOptions, Options
from companion.store.preferences import Preferences
from companion.store.store import Store, StoredGame
from companion.table.herald import Herald
from companion.table.input_state import InputState
from companion.table.match import Match, latest_match, retire_games


class GameSession:
    """Each change is stored with the version of the view that will show it."""

    def __init__(
        self,
        table_id: str,
        store: Store,
        preferences: Preferences,
        dialogue: InputState,
        rail: Rail,
        herald: Herald,
        changed: Callable[[], None],
    ) -> None:
        self._id = table_id
        self._store = store
        self._preferences = preferences
        self._dialogue = dialogue
        self._rail = rail
        self._herald = herald
        self._changed = changed
        self._match: Match | None = None

    @property
    def game(self) -> History | None:
        return self._match.game if self._match and not self._match.put_away else None

    @property
    def latest_id(self) -> str | None:
        """Of a game that is put away, too."""
        return self._match.id if self._match else None

    def reload(self) -> None:
        self._match = latest_match(self._store, self._id)
        self.follow()

    def put_back(self) -> None:
        if self._match:
            self._match.put_back(self._id)

    def follow(self, tentative: bool = False) -> None:
        """Settles whatever the table was asking, as after any change to the game."""
        self._dialogue.follow(self.game, tentative)
        self._changed()

    def is_stale(self, version: int) -> bool:
        """Whether somebody who saw that view has missed a change to the game."""
        latest = self._herald.view.version
        return self._match is None or not self._match.changed_in <= version <= latest

    def carry_out(self, answer: Answer, by_hand: bool) -> Answer:
        """Gives what came of it."""
        if answer.start:
            return self.start(answer.start, tentative=True)
        if answer.moves and self._match:
            return self._play(self._match, answer, by_hand)
        return answer

    def start(
        self, options: Options, game_id: str | None = None, tentative: bool = False
    ) -> Answer:
        """A game with an id is a lesson's, and has nothing to do with the household."""
        if game_id is None:
            self._preferences.remember(options)
        players = () if game_id else self._preferences.settings.players
        stored = self._store.add_game(
            self._id, options, players, self._herald.next_version, game_id
        )
        self._match = Match(self._store, stored)
        self.follow(tentative)
        self._rail.reset()
        return tell(Event("started"))

    def resume(self, stored: StoredGame) -> Answer:
        """Takes a game from the shelf. The one that it replaces stays stored as it stands."""
        self._preferences.configure(players=stored.players)
        self._match = Match(self._store, stored)
        self._match.put_away, self._match.changed_in = False, self._herald.next_version
        self._match.put_back(self._id)
        self.follow()
        self._rail.reset()
        return tell(Event("brought_back"))

    def press(self, press: Pressed) -> Answer:
        match press:
            case Pressed("go"):
                return self._put_away() if press.held else self._dialogue.go()
            case Pressed("choose"):
                return self._dialogue.hold_choose() if press.held else self._dialogue.choose()
        return self._undo()

    def reseat(self, players: int) -> None:
        """No move's verdict depends on the number of players."""
        options = self.game.position.options if self.game else None
        if self._match and isinstance(options, CrossingOptions) and options.players != players:
            self._store.set_options(self._match.id, replace(options, players=players))
            self.reload()

    def retire(self, kind: str) -> None:
        running = self.latest_id if self._dialogue.position else None
        retire_games(self._store, self._id, kind, sparing=running)
        if self._match and self._match.kind == kind and not running:
            self._match = None

    def _play(self, match: Match, answer: Answer, by_hand: bool) -> Answer:
        try:
            events = match.play(answer.moves, self._herald.next_version)
        except Refused as refusal:
            return refuse(refusal.code, space=answer.space)
        self.follow()
        if isinstance(crossing := match.game.position, Crossing):
            self._rail.follow(crossing, events, by_hand)
        return Answer(events=events)

    def _put_away(self) -> Answer:
        if self._match is None or self._match.put_away:
            return refuse("no_game")
        self._set_put_away(self._match, True)
        return tell(Event("put_away"))

    def _undo(self) -> Answer:
        self._dialogue.ask(None)
        if self._match is None:
            return refuse("nothing_to_undo")
        if not self._match.put_away:
            return play(*self._match.undo_moves())
        self._set_put_away(self._match, False)
        return tell(Event("brought_back"))

    def _set_put_away(self, match: Match, put_away: bool) -> None:
        match.set_put_away(put_away, self._herald.next_version)
        self.follow()
        self._rail.checking = True
