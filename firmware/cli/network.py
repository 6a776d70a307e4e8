"""`woodlight network`"""

import os
from functools import partial
from pathlib import Path

import click

from companion.base.errors import BadInput
from firmware.runtime.supervisor import run_alone
from firmware.wifi.service import serve


@click.command("network")
@click.option(
    "--config", type=Path, metavar="FILE", required=True, help="The owner's woodlight-wifi.txt."
)
def command(config: Path) -> int:
    """Look after Wi-Fi and the hotspot, for systemd."""
    if os.geteuid() != 0:
        raise BadInput("this needs root; systemd runs it as woodlight-network.service")
    run_alone(partial(serve, Path("/"), config, Path("/run/woodlight")))
    return 0
