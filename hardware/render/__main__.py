"""`python -m hardware.render`"""

import subprocess
from pathlib import Path

import click

from hardware.render import HARDWARE, diagrams, models, pictures, views


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=HARDWARE.parent / "build/models",
    help="Where the STL files go. The default is build/models.",
)
def main(out: Path) -> None:
    """Render the pictures in hardware/pictures, and every printed part as STL."""
    try:
        for name in diagrams.NAMES:
            click.echo(pictures.save(f"wiring-{name}", diagrams.draw(name)))
        for name, view in views.VIEWS.items():
            click.echo(pictures.save(name, views.draw(view)))
        out.mkdir(parents=True, exist_ok=True)
        for name, part in models.PRINTED.items():
            models.export(part, out / f"{name}.stl")
            click.echo(out / f"{name}.stl")
    except (models.ModelError, OSError, subprocess.SubprocessError) as error:
        raise click.ClickException(str(error)) from None


main()
