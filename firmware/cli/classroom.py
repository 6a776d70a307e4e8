"""`woodlight classroom`"""

from functools import partial
from pathlib import Path

import click

from firmware.runtime.serving import address_of, listen, network_options
from firmware.runtime.supervisor import run_alone
from firmware.teacher.setup import ClassroomSetup


@click.command("classroom")
@network_options(default_host="0.0.0.0")
@click.option(
    "--data",
    type=Path,
    metavar="DIR",
    default=Path(click.get_app_dir("woodlight")) / "classroom",
    show_default=True,
    help="Keep classes and results here.",
)
@click.option("--broker", metavar="ADDRESS", help="Use this MQTT broker, instead of starting one.")
@click.option(
    "--broker-port",
    default=1883,
    show_default=True,
    type=click.IntRange(0, 65535),
    help="Of the broker that is started. 0: any.",
)
def command(
    host: str, port: int, names: tuple[str, ...], data: Path, broker: str | None, broker_port: int
) -> None:
    """Run the teacher's service."""
    from firmware.teacher.process import run_classroom

    with listen(host, port) as http:
        setup = ClassroomSetup(data, http, address_of(http), (host, *names), broker, broker_port)
        run_alone(partial(run_classroom, setup))
