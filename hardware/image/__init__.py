"""The card image: its provisioning, its build, a Debian stand-in and an emulated trial."""

from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
