"""What is wired where: the wiring file, and what it describes."""

from firmware.wiring.file import load_wiring
from firmware.wiring.parts import Wiring, demo_wiring

__all__ = ["Wiring", "demo_wiring", "load_wiring"]
