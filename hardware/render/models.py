"""The printed parts, and how OpenSCAD is called."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hardware.render import HARDWARE

Part = dict[str, Any]  # the name of a `model`, and values for its parameters

PRINTED: dict[str, Part] = {
    **{f"stump-{part}": {"model": "stump", "part": part} for part in ("trunk", "lid", "floor")},
    "stand": {"model": "stand"},
    **{
        f"rail-{part}-{section}": {"model": "rail", "part": part, "section": section}
        for part in ("top", "floor")
        for section in (1, 2, 3)
    },
    **{
        f"diffuser-{part}": {"model": "diffuser", "part": part}
        for part in ("first", "middle", "last")
    },
}


class ModelError(Exception):
    pass


def export(part: Part, target: Path, *options: str) -> dict[str, Any]:
    """Writes an STL or a PNG file, and returns the values that the model echoes."""
    command = ["openscad", "-o", str(target), *options]
    command += [f"-D{key}={json.dumps(value)}" for key, value in part.items() if key != "model"]
    if target.suffix == ".png" and shutil.which("xvfb-run"):
        command = ["xvfb-run", "--auto-servernum", *command]
    source = HARDWARE / f"models/{part['model']}.scad"
    done = subprocess.run([*command, source], capture_output=True, text=True, timeout=600)
    log = done.stdout + done.stderr
    complaints = re.findall(r"^(?:ERROR|WARNING).*", log, re.MULTILINE)
    if done.returncode or complaints:
        raise ModelError("\n".join(complaints) or log)
    echoes = re.findall(r"(?:^ECHO:|,) (\w+) = (\[.*?\]|[-\d.]+)", log, re.MULTILINE)
    return {name: json.loads(value) for name, value in echoes}
