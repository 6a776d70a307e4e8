"""`woodlight replay`"""

from pathlib import Path

import click
import msgspec

from companion.base.errors import BadInput
from companion.base.text import parse_json, read_text
from companion.games import GAMES
from companion.model.history import History, referee
from companion.model.record import Record
from companion.words.refusals import refusals
from firmware.cli import complain

WIDEST_MOVE = 24  # a longer one pushes only its own line out
LINES_AT_ONCE = 1000


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[Path, ...], as_json: bool) -> int:
    """Referee game records, move by move."""
    status = 0
    for path in files:
        try:
            record = GAMES.read_record(parse_json(read_text(path)))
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


def _print_table(path: Path, record: Record, verdicts: list[str], game: History) -> None:
    """Plain lines: a library's table takes half a minute to lay out a long record."""
    reasons = refusals(GAMES)
    digits = len(str(len(verdicts)))
    wide = min(WIDEST_MOVE, max(map(len, ("move", *record.moves))))
    verdict_wide = max(map(len, {"verdict", *verdicts}))

    def line(number: object, move: str, verdict: str, why: str) -> str:
        return f"{number:>{digits}}  {move:{wide}}  {verdict:{verdict_wide}}  {why}".rstrip()

    lines = [_printable(str(path)), line("", "move", "verdict", "why")]
    for number, (move, verdict) in enumerate(zip(record.moves, verdicts, strict=True), start=1):
        if len(lines) == LINES_AT_ONCE:
            click.echo("\n".join(lines))
            lines.clear()
        text = line(number, _printable(move), verdict, reasons.get(verdict, ""))
        lines.append(text if verdict == "ok" else click.style(text, fg="red"))
    click.echo("\n".join(lines))
    for key, value in msgspec.to_builtins(game.position.state).items():
        click.echo(f"{key}: {msgspec.json.encode(value).decode()}")


def _printable(text: str) -> str:
    """Keeps a record's control characters away from the terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
