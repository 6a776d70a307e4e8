"""An appliance starts whatever its wiring file says, and then explains."""

import logging
from contextlib import suppress
from pathlib import Path

from companion.base.errors import BadInput
from companion.model.inputs import WIRING, Fault
from firmware.wiring.file import load_wiring
from firmware.wiring.parts import Wiring

LAST_GOOD = "last-good-wiring.toml"

log = logging.getLogger("woodlight")


def wiring_or_last_good(
    path: Path | None, keep_in: Path | None
) -> tuple[Wiring, tuple[Fault, ...]]:
    """With no good copy in `keep_in`, the defaults stand in. The file itself is never changed."""
    copy = keep_in / LAST_GOOD if keep_in else None
    try:
        wiring = load_wiring(path)
    except BadInput as mistake:
        log.warning("%s", mistake)
        faults = (Fault(WIRING, "failed", str(mistake)),)
        with suppress(BadInput):
            return load_wiring(copy), faults
        return Wiring(), faults
    if path and copy:
        with suppress(OSError):
            _keep(path.read_bytes(), copy)
    return wiring, ()


def _keep(content: bytes, copy: Path) -> None:
    if not copy.exists() or copy.read_bytes() != content:
        draft = copy.with_suffix(".new")
        draft.write_bytes(content)
        draft.replace(copy)
