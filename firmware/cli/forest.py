"""`woodlight forest`"""

import click
import msgspec

from companion.games.crossing.generator import LEVELS, grow_forest, rate, tidy_code
from companion.games.crossing.rules import Edges


# A code may be a negative number, which would otherwise pass for an option.
@click.command("forest", context_settings={"ignore_unknown_options": True})
@click.argument("code")
@click.option("--level", type=click.Choice(list(LEVELS)), default="medium", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(code: str, level: str, as_json: bool) -> None:
    """Grow the forest of a code: any word or number."""
    if code.startswith("--"):
        raise click.NoSuchOption(code)
    rows = grow_forest(code, level)
    rating = rate(rows, Edges())
    if as_json:
        wins = {"sensible": rating.sensible, "random": rating.random}
        forest = {"forest": rows, "edges": Edges(), "code": tidy_code(code), "level": level}
        click.echo(msgspec.json.encode(forest | {"wins": wins}))
        return
    click.echo("\n".join(rows))
    click.echo(
        f"\nThe best way home has {rating.steps} steps. In simulation a sensible team wins"
        f" {rating.sensible:.0%} of its games, and random play {rating.random:.0%}."
    )
