"""Running other programs, and saying plainly when one fails."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

# An ordinary user's PATH lacks the folders of sfdisk, debugfs and modprobe.
PATH = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"])


class Failed(Exception):
    """The work cannot go on. The message says why."""


def find(program: str | Path) -> str:
    found = shutil.which(program, path=PATH)
    if found is None:
        raise Failed(f"{program} is not installed; docs/builders/image.md lists what is needed")
    return found


def run(
    program: str | Path,
    *arguments: str | Path,
    feed: str = "",
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """What the program printed."""
    command = [find(program), *map(str, arguments)]
    done = subprocess.run(
        command,
        input=feed,
        cwd=cwd,
        env={**os.environ, "PATH": PATH, "LC_ALL": "C.UTF-8", **(env or {})},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise Failed(f"{shlex.join(command)} failed:\n{last_lines(done.stdout + done.stderr)}")
    return done.stdout


def last_lines(text: str) -> str:
    return "\n".join(text.splitlines()[-30:])


def announce(step: str) -> None:
    print(f"{step} ...", flush=True)
