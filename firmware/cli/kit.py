"""`woodlight kit`"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import click

from companion.base.errors import BadInput
from companion.base.language import LANGUAGES, speaking
from companion.kit import BOOKLETS, booklet_pdf, file_name
from companion.printing.sizes import PAPERS


@click.command("kit")
@click.option("--out", metavar="DIR", required=True, type=Path, help="The folder to write to.")
@click.option(
    "--paper",
    "papers",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    multiple=True,
    default=list(PAPERS),
    help="By default, both.",
)
@click.option(
    "--language",
    "languages",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    multiple=True,
    default=["en"],
    help="By default, en. It may be given more than once.",
)
def command(out: Path, papers: tuple[str, ...], languages: tuple[str, ...]) -> None:
    """Write the printable kit as PDF files."""
    with _writing(out):
        out.mkdir(parents=True, exist_ok=True)
    for language, paper, name in dict.fromkeys(product(languages, papers, BOOKLETS)):
        with speaking(language):
            path, pdf = out / file_name(name, paper), booklet_pdf(name, paper)
        _replace(path, pdf)
        click.echo(f"{click.format_filename(path)}  ({BOOKLETS[name].extent()})")
    click.echo("Print at actual size. For both sides, flip on the long edge.")


def _replace(path: Path, contents: bytes) -> None:
    """A full disk leaves the old file as it was, and no half of a new one."""
    draft = path.with_suffix(".part")
    with _writing(path):
        try:
            draft.write_bytes(contents)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise BadInput(f"{path}: is a file, and --out needs a folder") from error
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from error
