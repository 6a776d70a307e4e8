"""What a table's site and the teacher's have in common, and what every template can use."""

from pathlib import Path

from flask import Flask, url_for
from markupsafe import Markup

from companion.art import sprite
from companion.games import GAMES
from companion.model.pieces import SEATS
from companion.model.settings import PLAYERS
from companion.words.names import RANKS
from web.server import access
from web.server.api import handle_errors
from web.server.games import game_macro, game_macros
from web.server.language import translate_pages

_STATIC = Path(__file__).parents[1] / "static"
_STYLE = Markup('<link rel="stylesheet" href="{}">')
_SCRIPT = Markup('<script type="module" src="{}"></script>')
_ART = Markup('<svg class="art {}" aria-hidden="true"><use href="#art-{}"/></svg>')


def blank_app() -> Flask:
    app = Flask("web")
    handle_errors(app)
    translate_pages(app)
    app.jinja_env.globals.update(
        art=art,
        assets=assets,
        sprite=lambda: Markup(sprite()),
        load_guard=access.LOAD_GUARD,
        games=GAMES,
        game_macro=game_macro,
        game_macros=game_macros,
        kinds=GAMES.kinds,
        seats=SEATS,
        player_numbers=PLAYERS,
        rank_names=RANKS,
    )
    return app


def art(name: str, classes: str = "") -> Markup:
    """A drawing from the sprite. It is decoration: whatever it means is said in words beside it."""
    return _ART.format(classes, name)


def assets(*patterns: str) -> Markup:
    """The tags that load these scripts and styles. A `*` stands for each game that has the file."""
    tags = []
    for pattern in patterns:
        own = (pattern.replace("*", game.id) for game in GAMES)
        for path in [p for p in own if (_STATIC / p).exists()] if "*" in pattern else [pattern]:
            tag = _STYLE if path.endswith(".css") else _SCRIPT
            tags.append(tag.format(url_for("static", filename=path)))
    return Markup("\n").join(tags)
