"""Turns the sources in diagrams/ and models/ into pictures and STL files."""

from pathlib import Path

HARDWARE = Path(__file__).parents[1]
