"""`woodlight roster`"""

from pathlib import Path

import click
import msgspec

from companion.base.errors import BadInput
from companion.classroom.roster import read_roster
from companion.classroom.roster.limits import MAX_FILE_BYTES, at_row
from companion.classroom.roster.reading import ROLES, Choices, Entry, Reading
from firmware.cli import complain


def _known_encoding(_context: click.Context, _option: object, name: str | None) -> str | None:
    try:
        b"a".decode(name or "ascii", "replace")
    except (LookupError, ValueError) as error:
        raise click.BadParameter("no such encoding. Try cp1250, cp1254 or mac-roman.") from error
    return name


@click.command("roster")
@click.argument("file", type=Path)
@click.option("--json", "as_json", is_flag=True, help="Print the children as one line of JSON.")
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="Of a list that is not Unicode, such as cp1254.  [default: cp1252]",
)
def command(file: Path, as_json: bool, encoding: str | None) -> None:
    """Show how a class list is read: text, CSV or xlsx."""
    try:
        reading = _clear_reading(file, encoding)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    if not as_json:
        _print_table(reading)
        return
    pupils = [{"name": pupil.name, "group": pupil.group} for pupil in reading.pupils]
    click.echo(msgspec.json.encode({"pupils": pupils}))
    for remark in reading.all_remarks:
        complain(f"{file}: {at_row(remark.row, remark.text)}")


def _clear_reading(path: Path, encoding: str | None) -> Reading:
    try:
        with path.open("rb") as file:
            reading = read_roster(file.read(MAX_FILE_BYTES + 1), Choices(encoding=encoding))
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from error
    for remark in reading.all_remarks:
        if remark.unclear:
            raise BadInput(at_row(remark.row, remark.text))
    return reading


def _print_table(reading: Reading) -> None:
    lines = [
        f"Column {number} ({column.heading or column.sample}): {ROLES[column.role]}"
        for number, column in enumerate(reading.columns, start=1)
    ]
    lines += [remark.text for remark in reading.remarks]
    rows = [("row", "name", "group", "remark")] + [
        (str(e.row), e.name if e.taken else "", e.group or "", _said_of(e)) for e in reading.entries
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    click.echo("\n".join([*lines, f"Children: {len(reading.pupils)}"]))


def _said_of(entry: Entry) -> str:
    said = entry.remark.text if entry.remark else ""
    return said if entry.taken else f"{said} ({entry.name})"
