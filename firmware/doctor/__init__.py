"""Checks the machine and the wiring, and names each fix: as a command, and as a page."""
