"""`woodlight demo`"""

import tempfile
import threading
from pathlib import Path
from typing import Literal

import click

from firmware.serving import address_of, listen, network_options
from firmware.supervisor import supervise


@click.command("demo")
@network_options(default_host="127.0.0.1")
@click.option(
    "--data",
    type=Path,
    metavar="DIR",
    default=Path(click.get_app_dir("woodlight")) / "demo",
    show_default=True,
    help="Keep games here.",
)
@click.option("--build", type=click.Choice(["stump", "rail"]), default="rail", show_default=True)
@click.option("--stumps", type=click.Choice([1, 2]), default=1, show_default=True)
def command(
    host: str,
    port: int,
    names: tuple[str, ...],
    data: Path,
    build: Literal["stump", "rail"],
    stumps: Literal[1, 2],
) -> int:
    """Run the whole service on emulated hardware."""
    with listen(host, port) as http, tempfile.TemporaryDirectory(prefix="woodlight-") as folder:
        runtime = Path(folder)

        # Each process imports only its own half.
        def app(stop: threading.Event) -> None:
            from firmware.app.process import AppSetup, run_app
            from firmware.emulator.pages import demo_extras
            from firmware.emulator.stickers import STICKERS

            extras = demo_extras(runtime)
            run_app(
                AppSetup(
                    data,
                    runtime,
                    http,
                    address_of(http),
                    (host, *names),
                    STICKERS,
                    extras,
                    emulated=True,
                ),
                stop,
            )

        def device(stop: threading.Event) -> None:
            from firmware.emulator.rig import run_emulated
            from firmware.wiring import demo_wiring

            http.close()
            run_emulated(demo_wiring(build, stumps), runtime, stop)

        return supervise({"App": app, "Device": device})
