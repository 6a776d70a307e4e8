"""`woodlight replay`"""

from pathlib import Path

import click
import msgspec

from companion.boards import first_crossing
from companion.errors import BadInput
from companion.rules.game import Game, referee
from companion.rules.record import Record, parse_record
from companion.text import parse_json, read_text
from companion.words.refusals import REFUSALS
from firmware.cli import complain


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[Path, ...], as_json: bool) -> int:
    """Referee game records, move by move."""
    status = 0
    for path in files:
        try:
            record = parse_record(parse_json(read_text(path)), first_crossing)
        except BadInput as error:
            complain(f"{path}: {error}")
            status = 2
            continue
        verdicts, game = referee(record.options, record.moves)
        if as_json:
            click.echo(msgspec.json.encode({"verdicts": verdicts, "state": game.position.state}))
        else:
            _print_table(path, record, verdicts, game)
    return status


def _print_table(path: Path, record: Record, verdicts: list[str], game: Game) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table("", "move", "verdict", "why", title=_printable(str(path)), title_justify="left")
    for number, (move, verdict) in enumerate(zip(record.moves, verdicts, strict=True), start=1):
        style = None if verdict == "ok" else "red"
        table.add_row(str(number), _printable(move), verdict, REFUSALS.get(verdict), style=style)
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(table)
    for key, value in msgspec.to_builtins(game.position.state).items():
        console.print(f"{key}: {msgspec.json.encode(value).decode()}")


def _printable(text: str) -> str:
    """Keeps a record's control characters away from the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
