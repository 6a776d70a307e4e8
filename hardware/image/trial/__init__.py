"""Boots a copy of an image under QEMU, and uses it as its owner would."""
