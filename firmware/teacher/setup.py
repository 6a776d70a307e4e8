"""What the command line tells the teacher's service."""

import socket
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class ClassroomSetup:
    data: Path
    http: socket.socket
    address: str  # for people to open
    names: Sequence[str]
    broker: str | None  # the address of one that runs elsewhere
    broker_port: int  # of the one that is started otherwise
